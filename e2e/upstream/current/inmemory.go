package main

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/core/setup"
	"sigs.k8s.io/cluster-api/test/infrastructure/container"
	infrav1beta1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta1"
	infrav1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/cluster-api/test/infrastructure/docker/controllers"
	"sigs.k8s.io/cluster-api/test/infrastructure/docker/webhooks"
	cloudv1 "sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/cloud/api/v1alpha1"
	inmemory "sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/runtime"
	"sigs.k8s.io/cluster-api/test/infrastructure/inmemory/pkg/server"
	"sigs.k8s.io/controller-runtime/pkg/cache"
)

// Each workload cluster takes a port for its API server.
const portsOfCloud = 1000

// runInMemory serves several management clusters from one simulated cloud, so that a cluster can move between them.
func runInMemory(ctx context.Context, firstPort string, targets []string) error {
	if err := requireOnlyLoopback(); err != nil {
		return err
	}
	first, err := strconv.ParseInt(firstPort, 10, 32)
	if err != nil {
		return err
	}
	ports := server.CustomPorts{DebugPort: int32(first), MinPort: int32(first + 1), MaxPort: int32(first + portsOfCloud - 1)}
	scheme := runtime.NewScheme()
	kinds := runtime.NewSchemeBuilder(cloudv1.AddToScheme, clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme)
	if err := kinds.AddToScheme(scheme); err != nil {
		return err
	}
	cloud := inmemory.NewManager(scheme)
	if err := cloud.Start(ctx); err != nil {
		return err
	}
	servers, err := server.NewWorkloadClustersMux(cloud, loopback, ports)
	if err != nil {
		return err
	}
	ended := make(chan error)
	for _, target := range targets {
		go func() { ended <- inMemoryProvider(cloud, servers).run(ctx, target) }()
	}
	return <-ended
}

func inMemoryProvider(cloud inmemory.Manager, servers *server.WorkloadClustersMux) provider {
	return provider{
		name:           "in-memory",
		kinds:          runtime.NewSchemeBuilder(infrav1beta1.AddToScheme, infrav1.AddToScheme),
		cache:          func(*runtime.Scheme, string, string, time.Duration) cache.Options { return cache.Options{} },
		client:         setup.ManagerClientOptions,
		secrets:        setup.CreateSecretCachingClient,
		workloadCache:  func() clustercache.CacheOptions { return clustercache.CacheOptions{} },
		workloadClient: setup.ClusterCacheClientOptions,
		wire: func(ctx context.Context, w *wiring) {
			noDocker := &container.FakeRuntime{}
			w.reconcile(ctx,
				&controllers.DevClusterReconciler{
					Client: w.GetClient(), ContainerRuntime: noDocker, InMemoryManager: cloud, APIServerMux: servers,
				},
				&controllers.DevMachineReconciler{
					Client: w.GetClient(), ContainerRuntime: noDocker, InMemoryManager: cloud, APIServerMux: servers,
					ClusterCache: w.workloads,
				},
			)
			w.admit(
				&webhooks.DevCluster{}, &webhooks.DevClusterTemplate{}, &webhooks.DevMachine{}, &webhooks.DevMachineTemplate{},
			)
		},
	}
}

// The provider listens on every interface, and has no option against it.
func requireOnlyLoopback() error {
	interfaces, err := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&net.FlagUp != 0 && each.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("the in-memory provider would listen on %s: use `make controllers`", each.Name)
		}
	}
	return err
}
