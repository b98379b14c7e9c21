package main

import (
	"context"
	"os"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/pkg/ssa"
	"github.com/fluxcd/pkg/ssa/utils"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type fluxStep func(context.Context, *ssa.ResourceManager, []*unstructured.Unstructured) (*ssa.ChangeSet, error)

// withFlux takes one step of kustomize-controller on the manifests of standard input. Retrying is the caller's.
func withFlux(ctx context.Context, kubeconfig string, step fluxStep) error {
	objects, err := utils.ReadObjects(os.Stdin)
	if err != nil {
		return err
	}
	connection, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	cluster, err := client.New(connection, client.Options{})
	if err != nil {
		return err
	}
	poller := polling.NewStatusPoller(cluster, cluster.RESTMapper(), polling.Options{})
	owner := ssa.Owner{Field: "kustomize-controller", Group: "kustomize.toolkit.fluxcd.io"}
	_, err = step(ctx, ssa.NewResourceManager(cluster, poller, owner), objects)
	return err
}

func fluxApply(ctx context.Context, flux *ssa.ResourceManager, objects []*unstructured.Unstructured) (*ssa.ChangeSet, error) {
	return flux.ApplyAllStaged(ctx, objects, ssa.DefaultApplyOptions())
}

func fluxPrune(ctx context.Context, flux *ssa.ResourceManager, objects []*unstructured.Unstructured) (*ssa.ChangeSet, error) {
	return flux.DeleteAll(ctx, objects, ssa.DefaultDeleteOptions())
}
