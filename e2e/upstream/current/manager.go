package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/feature"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

const (
	loopback = "127.0.0.1"
	// The least that Cluster API's reconcilers accept.
	conditionsGracePeriod = 2 * time.Minute
)

var sideBySide = controller.Options{MaxConcurrentReconciles: 8}

// provider is what sets one of Cluster API's controller managers apart.
type provider struct {
	name           string
	kinds          runtime.SchemeBuilder
	cache          func(scheme *runtime.Scheme, name, namespace string, resync time.Duration) cache.Options
	client         func() client.Options
	secrets        func(ctrl.Manager) (client.Client, error)
	workloadCache  func() clustercache.CacheOptions
	workloadClient func(name string, qps float32, burst int) clustercache.ClientOptions
	wire           func(context.Context, *wiring)
}

// wiring collects the errors of setting a manager up.
type wiring struct {
	ctrl.Manager
	secrets   client.Client
	workloads clustercache.ClusterCache
	err       error
}

type reconciler interface {
	SetupWithManager(context.Context, ctrl.Manager, controller.Options) error
}

type admitter interface {
	SetupWebhookWithManager(ctrl.Manager) error
}

func (w *wiring) check(err error) {
	w.err = errors.Join(w.err, err)
}

func (w *wiring) reconcile(ctx context.Context, reconcilers ...reconciler) {
	for _, each := range reconcilers {
		w.check(each.SetupWithManager(ctx, w.Manager, sideBySide))
	}
}

func (w *wiring) admit(webhooks ...admitter) {
	for _, each := range webhooks {
		w.check(each.SetupWebhookWithManager(w.Manager))
	}
}

// run serves the API server of a target, which is KUBECONFIG=WEBHOOK_PORT, until the context ends.
func (p provider) run(ctx context.Context, target string) error {
	if err := feature.MutableGates.SetFromMap(map[string]bool{string(feature.ClusterTopology): true}); err != nil {
		return err
	}
	manager, err := p.newManager(target)
	if err != nil {
		return err
	}
	w := &wiring{Manager: manager}
	if w.secrets, err = p.secrets(manager); err != nil {
		return err
	}
	workloads := clustercache.Options{
		SecretClient: w.secrets,
		Cache:        p.workloadCache(),
		Client:       p.workloadClient(p.name, 50, 100),
	}
	if w.workloads, err = clustercache.SetupWithManager(ctx, manager, workloads, sideBySide); err != nil {
		return err
	}
	if p.wire(ctx, w); w.err != nil {
		return w.err
	}
	return manager.Start(ctx)
}

func (p provider) newManager(target string) (ctrl.Manager, error) {
	kubeconfig, digits, _ := strings.Cut(target, "=")
	port, err := strconv.Atoi(digits)
	if err != nil {
		return nil, fmt.Errorf("%q is not KUBECONFIG=WEBHOOK_PORT", target)
	}
	connection, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, err
	}
	connection.QPS = -1
	scheme := runtime.NewScheme()
	p.kinds.Register(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, clusterv1.AddToScheme)
	if err := p.kinds.AddToScheme(scheme); err != nil {
		return nil, err
	}
	return ctrl.NewManager(connection, ctrl.Options{
		Scheme:  scheme,
		Cache:   p.cache(scheme, p.name, "", 10*time.Minute),
		Client:  p.client(),
		Metrics: metrics.Options{BindAddress: "0"},
		// The in-memory provider has several managers in one process.
		Controller: config.Controller{SkipNameValidation: new(true)},
		WebhookServer: webhook.NewServer(webhook.Options{
			Host: loopback, Port: port, CertDir: ".", CertName: "tls.pem", KeyName: "tls.key",
		}),
	})
}

// preferredVersion gives conversion the version to write into a v1beta1 reference. Upstream's own way is internal.
func (w *wiring) preferredVersion(_ context.Context, kind schema.GroupKind) (string, error) {
	mapping, err := w.GetRESTMapper().RESTMapping(kind)
	if err != nil {
		return "", err
	}
	return mapping.GroupVersionKind.GroupVersion().String(), nil
}
