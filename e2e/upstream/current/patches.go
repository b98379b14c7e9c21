package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1beta1 "sigs.k8s.io/cluster-api/api/core/v1beta1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/core/webhooks/admission"
	"sigs.k8s.io/cluster-api/core/webhooks/conversion"
	"sigs.k8s.io/cluster-api/exp/topology/desiredstate"
	"sigs.k8s.io/cluster-api/exp/topology/scope"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type trial struct {
	Class     json.RawMessage              `json:"class"`
	Templates []*unstructured.Unstructured `json:"templates"`
	Cluster   *clusterv1.Cluster           `json:"cluster"`
}

type outcome struct {
	// "class refused", "cluster refused", "fails" or "renders".
	Result string `json:"result"`
	Error  string `json:"error,omitempty"`
	// The spec of each object that the topology controller would make.
	Specs map[string]any `json:"specs,omitempty"`
}

// tryPatches reads trials from a file, and prints what Cluster API's webhooks and patch engine make of each.
func tryPatches(ctx context.Context, path string) error {
	if err := feature.MutableGates.SetFromMap(map[string]bool{string(feature.ClusterTopology): true}); err != nil {
		return err
	}
	generator, err := desiredstate.NewGenerator(contracts{}, clustercache.NewFakeEmptyClusterCache(), nil, nil, nil)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	trials, outcomes := json.NewDecoder(file), json.NewEncoder(os.Stdout)
	for {
		var next trial
		if err := trials.Decode(&next); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := outcomes.Encode(next.run(ctx, generator)); err != nil {
			return err
		}
	}
}

func (t *trial) run(ctx context.Context, generator desiredstate.Generator) outcome {
	class, err := admittedClass(ctx, t.Class)
	if err != nil {
		return outcome{Result: "class refused", Error: err.Error()}
	}
	if errs := (&admission.Cluster{}).DefaultAndValidateVariables(ctx, t.Cluster, nil, class); len(errs) > 0 {
		return outcome{Result: "cluster refused", Error: errs.ToAggregate().Error()}
	}
	state := scope.New(t.Cluster)
	state.Current.ControlPlane = &scope.ControlPlaneState{}
	state.Blueprint = t.blueprint(class)
	desired, err := generator.Generate(ctx, state)
	if err != nil {
		return outcome{Result: "fails", Error: err.Error()}
	}
	return outcome{Result: "renders", Specs: specsOf(desired)}
}

// admittedClass also fills in the status, as the ClusterClass's controller does.
func admittedClass(ctx context.Context, text []byte) (*clusterv1.ClusterClass, error) {
	class, old := &clusterv1.ClusterClass{}, &clusterv1beta1.ClusterClass{}
	err := json.Unmarshal(text, class)
	if class.APIVersion == clusterv1beta1.GroupVersion.String() {
		class = &clusterv1.ClusterClass{}
		err = errors.Join(json.Unmarshal(text, old), conversion.ConvertClusterClassV1Beta1ToHub(ctx, old, class))
	}
	if err != nil {
		return nil, err
	}
	for _, variable := range class.Spec.Variables {
		class.Status.Variables = append(class.Status.Variables, clusterv1.ClusterClassStatusVariable{
			Name: variable.Name,
			Definitions: []clusterv1.ClusterClassStatusVariableDefinition{
				{From: clusterv1.VariableDefinitionFromInline, Required: variable.Required, Schema: variable.Schema},
			},
		})
	}
	_, err = (&admission.ClusterClass{}).ValidateCreate(ctx, class)
	return class, err
}

func (t *trial) blueprint(class *clusterv1.ClusterClass) *scope.ClusterBlueprint {
	find := func(reference clusterv1.ClusterClassTemplateReference) *unstructured.Unstructured {
		for _, template := range t.Templates {
			if template.GetKind() == reference.Kind && template.GetName() == reference.Name {
				return template.DeepCopy()
			}
		}
		return nil
	}
	blueprint := &scope.ClusterBlueprint{
		Topology:                      t.Cluster.Spec.Topology,
		ClusterClass:                  class,
		InfrastructureClusterTemplate: find(class.Spec.Infrastructure.TemplateRef),
		ControlPlane: &scope.ControlPlaneBlueprint{
			Template:                      find(class.Spec.ControlPlane.TemplateRef),
			InfrastructureMachineTemplate: find(class.Spec.ControlPlane.MachineInfrastructure.TemplateRef),
		},
		MachineDeployments: map[string]*scope.MachineDeploymentBlueprint{},
		MachinePools:       map[string]*scope.MachinePoolBlueprint{},
	}
	for _, worker := range class.Spec.Workers.MachineDeployments {
		blueprint.MachineDeployments[worker.Class] = &scope.MachineDeploymentBlueprint{
			BootstrapTemplate:             find(worker.Bootstrap.TemplateRef),
			InfrastructureMachineTemplate: find(worker.Infrastructure.TemplateRef),
		}
	}
	for _, worker := range class.Spec.Workers.MachinePools {
		blueprint.MachinePools[worker.Class] = &scope.MachinePoolBlueprint{
			BootstrapTemplate:                 find(worker.Bootstrap.TemplateRef),
			InfrastructureMachinePoolTemplate: find(worker.Infrastructure.TemplateRef),
		}
	}
	return blueprint
}

func specsOf(desired *scope.ClusterState) map[string]any {
	specs := map[string]any{}
	add := func(key string, object *unstructured.Unstructured) {
		if object != nil {
			specs[key] = object.Object["spec"]
		}
	}
	add("infra", desired.InfrastructureCluster)
	add("cp", desired.ControlPlane.Object)
	add("cpMachine", desired.ControlPlane.InfrastructureMachineTemplate)
	for name, pool := range desired.MachineDeployments {
		add("md/"+name+"/bootstrap", pool.BootstrapTemplate)
		add("md/"+name+"/infra", pool.InfrastructureMachineTemplate)
	}
	for name, pool := range desired.MachinePools {
		add("mp/"+name+"/bootstrap", pool.BootstrapObject)
		add("mp/"+name+"/infra", pool.InfrastructureMachinePoolObject)
	}
	return specs
}

// contracts answers the one question that the generator asks a cluster: which contract a kind's CRD keeps.
type contracts struct{ client.Client }

func (contracts) Get(_ context.Context, _ client.ObjectKey, definition client.Object, _ ...client.GetOption) error {
	definition.SetLabels(map[string]string{"cluster.x-k8s.io/v1beta2": "v1alpha1_v1alpha2_v1beta1_v1beta2_v1beta3"})
	return nil
}
