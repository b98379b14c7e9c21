package main

import (
	"context"
	"time"

	"go.uber.org/zap"
	"k8s.io/apimachinery/pkg/runtime"
	bootstrapv1beta1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	controlplanev1beta1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta1"
	controlplanev1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/reconcilers/kubeadmconfig"
	bootstrapsetup "sigs.k8s.io/cluster-api/bootstrap/kubeadm/setup"
	bootstrapadmission "sigs.k8s.io/cluster-api/bootstrap/kubeadm/webhooks/admission"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/reconcilers/kubeadmcontrolplane"
	controlplanesetup "sigs.k8s.io/cluster-api/controlplane/kubeadm/setup"
	controlplaneadmission "sigs.k8s.io/cluster-api/controlplane/kubeadm/webhooks/admission"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/webhooks/conversion"
)

var bootstrap = provider{
	name:           "bootstrap",
	kinds:          runtime.NewSchemeBuilder(bootstrapv1beta1.AddToScheme, bootstrapv1.AddToScheme),
	cache:          bootstrapsetup.ManagerCacheOptions,
	client:         bootstrapsetup.ManagerClientOptions,
	secrets:        bootstrapsetup.CreateSecretCachingClient,
	workloadCache:  bootstrapsetup.ClusterCacheCacheOptions,
	workloadClient: bootstrapsetup.ClusterCacheClientOptions,
	wire: func(ctx context.Context, w *wiring) {
		w.reconcile(ctx, &kubeadmconfig.Reconciler{
			Client: w.GetClient(), APIReader: w.GetAPIReader(), SecretCachingClient: w.secrets, ClusterCache: w.workloads,
			TokenTTL: kubeadmconfig.DefaultTokenTTL,
		})
		w.admit(&bootstrapadmission.KubeadmConfig{}, &bootstrapadmission.KubeadmConfigTemplate{})
	},
}

var controlPlane = provider{
	name:           "control-plane",
	kinds:          runtime.NewSchemeBuilder(controlplanev1beta1.AddToScheme, controlplanev1.AddToScheme, bootstrapv1.AddToScheme),
	cache:          controlplanesetup.ManagerCacheOptions,
	client:         controlplanesetup.ManagerClientOptions,
	secrets:        controlplanesetup.CreateSecretCachingClient,
	workloadCache:  controlplanesetup.ClusterCacheCacheOptions,
	workloadClient: controlplanesetup.ClusterCacheClientOptions,
	wire: func(ctx context.Context, w *wiring) {
		w.reconcile(ctx, &kubeadmcontrolplane.Reconciler{
			Client: w.GetClient(), APIReader: w.GetAPIReader(), SecretCachingClient: w.secrets, ClusterCache: w.workloads,
			EtcdDialTimeout: 10 * time.Second, EtcdCallTimeout: 15 * time.Second, EtcdLogger: zap.NewNop(),
			RemoteConditionsGracePeriod: conditionsGracePeriod,
		})
		conversion.SetAPIVersionGetter(w.preferredVersion)
		w.admit(
			&controlplaneadmission.KubeadmControlPlane{},
			&controlplaneadmission.KubeadmControlPlaneTemplate{},
			&controlplaneadmission.ScaleValidator{Client: w.GetClient()},
		)
	},
}
