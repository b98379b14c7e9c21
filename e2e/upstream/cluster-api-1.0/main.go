// Command cluster-api-1.0 runs the binding controller of Cluster API v1.0, which crashes on a binding with no owner.
// It serves the cluster of KUBECONFIG.
package main

import (
	"fmt"
	"os"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/klog/v2/klogr"
	clusterv1 "sigs.k8s.io/cluster-api/api/v1beta1"
	addonsv1 "sigs.k8s.io/cluster-api/exp/addons/api/v1beta1"
	"sigs.k8s.io/cluster-api/exp/addons/controllers"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
)

func main() {
	ctrl.SetLogger(klogr.New())
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run() error {
	scheme := runtime.NewScheme()
	kinds := runtime.NewSchemeBuilder(clusterv1.AddToScheme, addonsv1.AddToScheme)
	if err := kinds.AddToScheme(scheme); err != nil {
		return err
	}
	manager, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{Scheme: scheme, MetricsBindAddress: "0"})
	if err != nil {
		return err
	}
	ctx := ctrl.SetupSignalHandler()
	bindings := &controllers.ClusterResourceSetBindingReconciler{Client: manager.GetClient()}
	if err := bindings.SetupWithManager(ctx, manager, controller.Options{}); err != nil {
		return err
	}
	return manager.Start(ctx)
}
