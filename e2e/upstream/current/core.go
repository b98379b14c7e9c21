package main

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	addonsv1beta1 "sigs.k8s.io/cluster-api/api/addons/v1beta1"
	addonsv1 "sigs.k8s.io/cluster-api/api/addons/v1beta2"
	clusterv1beta1 "sigs.k8s.io/cluster-api/api/core/v1beta1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	runtimev1 "sigs.k8s.io/cluster-api/api/runtime/v1beta2"
	"sigs.k8s.io/cluster-api/core/reconcilers/cluster"
	"sigs.k8s.io/cluster-api/core/reconcilers/clusterclass"
	"sigs.k8s.io/cluster-api/core/reconcilers/clusterresourceset"
	"sigs.k8s.io/cluster-api/core/reconcilers/clusterresourcesetbinding"
	"sigs.k8s.io/cluster-api/core/reconcilers/machine"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinedeployment"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinehealthcheck"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinepool"
	"sigs.k8s.io/cluster-api/core/reconcilers/machineset"
	topologycluster "sigs.k8s.io/cluster-api/core/reconcilers/topology/cluster"
	topologydeployment "sigs.k8s.io/cluster-api/core/reconcilers/topology/machinedeployment"
	topologyset "sigs.k8s.io/cluster-api/core/reconcilers/topology/machineset"
	"sigs.k8s.io/cluster-api/core/setup"
	"sigs.k8s.io/cluster-api/core/webhooks/admission"
	"sigs.k8s.io/cluster-api/core/webhooks/conversion"
	"sigs.k8s.io/cluster-api/util/index"
)

var core = provider{
	name:           "core",
	kinds:          runtime.NewSchemeBuilder(clusterv1beta1.AddToScheme, addonsv1beta1.AddToScheme, addonsv1.AddToScheme, runtimev1.AddToScheme),
	cache:          setup.ManagerCacheOptions,
	client:         setup.ManagerClientOptions,
	secrets:        setup.CreateSecretCachingClient,
	workloadCache:  setup.ClusterCacheCacheOptions,
	workloadClient: setup.ClusterCacheClientOptions,
	wire:           wireCore,
}

func wireCore(ctx context.Context, w *wiring) {
	cached, live, workloads := w.GetClient(), w.GetAPIReader(), w.workloads
	w.check(index.AddDefaultIndexes(ctx, w.Manager))
	w.reconcile(ctx,
		&cluster.Reconciler{
			Client: cached, APIReader: live, ClusterCache: workloads, RemoteConnectionGracePeriod: time.Minute,
		},
		&machine.Reconciler{
			Client: cached, APIReader: live, ClusterCache: workloads, RemoteConditionsGracePeriod: conditionsGracePeriod,
		},
		&machineset.Reconciler{
			Client: cached, APIReader: live, ClusterCache: workloads,
			PreflightChecks: sets.New(clusterv1.MachineSetPreflightCheckAll),
		},
		&machinedeployment.Reconciler{Client: cached, APIReader: live},
		&machinepool.Reconciler{Client: cached, APIReader: live, ClusterCache: workloads},
		&machinehealthcheck.Reconciler{Client: cached, ClusterCache: workloads},
		&clusterclass.Reconciler{Client: cached},
		&topologycluster.Reconciler{Client: cached, APIReader: live, ClusterCache: workloads},
		&topologydeployment.Reconciler{Client: cached, APIReader: live},
		&topologyset.Reconciler{Client: cached, APIReader: live},
		&clusterresourcesetbinding.Reconciler{Client: cached},
	)
	resourceSets := &clusterresourceset.Reconciler{Client: cached, ClusterCache: workloads}
	w.check(resourceSets.SetupWithManager(ctx, w.Manager, sideBySide, w.GetCache()))

	conversion.SetAPIVersionGetter(w.preferredVersion)
	w.admit(
		&admission.Cluster{Client: cached, ClusterCacheReader: workloads},
		&admission.ClusterClass{Client: cached},
		&admission.ClusterResourceSet{},
		&admission.ClusterResourceSetBinding{},
		&admission.Machine{},
		&admission.MachineDeployment{},
		&admission.MachineHealthCheck{},
		&admission.MachinePool{},
		&admission.MachineSet{},
	)
}
