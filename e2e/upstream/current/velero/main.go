// Command velero restores the backup that its argument names into the cluster of KUBECONFIG, with Velero's own restorer
// and its default order. It runs no plugins and restores no volumes.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/sirupsen/logrus"
	velerov1 "github.com/vmware-tanzu/velero/pkg/apis/velero/v1"
	"github.com/vmware-tanzu/velero/pkg/client"
	server "github.com/vmware-tanzu/velero/pkg/cmd/server/config"
	"github.com/vmware-tanzu/velero/pkg/discovery"
	"github.com/vmware-tanzu/velero/pkg/restore"
	"github.com/vmware-tanzu/velero/pkg/util/kube"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	runtimeclient "sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
)

func main() {
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(archive string) error {
	backup, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer backup.Close()
	log := logrus.New()
	log.SetOutput(os.Stdout)
	restorer, err := newRestorer(log)
	if err != nil {
		return err
	}
	name := metav1.ObjectMeta{Name: "nightly", Namespace: "velero"}
	_, failures := restorer.Restore(&restore.Request{
		Restore:                       &velerov1.Restore{ObjectMeta: name, Spec: velerov1.RestoreSpec{BackupName: name.Name}},
		Backup:                        &velerov1.Backup{ObjectMeta: name},
		BackupReader:                  backup,
		Log:                           log,
		DisableInformerCache:          true,
		ResourceDeletionStatusTracker: kube.NewResourceDeletionStatusTracker(),
	}, nil, nil)
	if !failures.IsEmpty() {
		return fmt.Errorf("the restore failed in part: %v", failures)
	}
	return nil
}

func newRestorer(log logrus.FieldLogger) (restore.Restorer, error) {
	connection := config.GetConfigOrDie()
	typed := kubernetes.NewForConfigOrDie(connection)
	kinds, err := discovery.NewHelper(typed.DiscoveryClient, log)
	if err != nil {
		return nil, err
	}
	if err := velerov1.AddToScheme(scheme.Scheme); err != nil {
		return nil, err
	}
	// This client sends progress reports, whose failure is only logged.
	progress, err := runtimeclient.New(connection, runtimeclient.Options{})
	if err != nil {
		return nil, err
	}
	return restore.NewKubernetesRestorer(
		kinds, client.NewDynamicFactory(dynamic.NewForConfigOrDie(connection)),
		server.GetDefaultConfig().RestoreResourcePriorities, typed.CoreV1().Namespaces(),
		nil, time.Minute, time.Minute, time.Minute, log, nil, nil, nil, progress, nil,
	)
}
