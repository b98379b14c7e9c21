package main

import (
	"context"

	clusterctl "sigs.k8s.io/cluster-api/cmd/clusterctl/client"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/config"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/log"
)

// move is `clusterctl move`, without the command's look for a newer release.
func move(ctx context.Context, namespace, from, to string) error {
	log.SetLogger(log.NewLogger(log.WithThreshold(new(5))))
	settings, err := config.New(ctx, "", config.InjectReader(config.NewMemoryReader()))
	if err != nil {
		return err
	}
	client, err := clusterctl.New(ctx, "", clusterctl.InjectConfig(settings))
	if err != nil {
		return err
	}
	return client.Move(ctx, clusterctl.MoveOptions{
		Namespace:      namespace,
		FromKubeconfig: clusterctl.Kubeconfig{Path: from},
		ToKubeconfig:   clusterctl.Kubeconfig{Path: to},
	})
}
