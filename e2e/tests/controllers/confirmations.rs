// Each line names a function of `incidents.rs`, the rule that stops it, the controller that shows its harm, and that
// harm. The tests are made from this list, and so is the catalogue's account of what is confirmed.
confirmations! {
    pool_template_deleted: "template-in-use" "template-needed" on "Cluster API v1.14",
        "a pool gets no new Machine";
    class_template_deleted: "template-in-use" "template-needed" on "Cluster API v1.14",
        "no change reaches a class's Cluster";
    patch_with_wrong_type: "class-patches" "patch-always-fails" on "Cluster API v1.14",
        "no change reaches a class's Cluster";
    patch_with_missing_parent: "class-patches" "patch-path-missing" on "Cluster API v1.14",
        "no change reaches a class's Cluster";
    patch_loses_its_guard: "class-patches" "class-breaks-cluster" on "Cluster API v1.14",
        "no change reaches a Cluster that lacks the variable";
    variable_left_out: "class-patches" "cluster-does-not-render" on "Cluster API v1.14",
        "no change reaches the Cluster";
    infrastructure_deleted: "teardown-order" "cluster-still-live" on "Cluster API v1.14",
        "the Cluster loses its infrastructure for good";
    control_plane_deleted: "teardown-order" "cluster-still-live" on "Cluster API v1.14",
        "the control plane's Machines are destroyed, as soon as there are no workers";
    infrastructure_ahead_of_machines: "teardown-order" "machines-remain" on "Cluster API v1.14",
        "the Machines are never removed";
    pool_part_deleted: "teardown-order" "pool-still-live" on "Cluster API v1.14",
        "the MachinePool fails";
    paused_cluster_deleted: "paused-deletion" "cluster-paused" on "Cluster API v1.14",
        "the Cluster hangs, and is torn down when it is unpaused";
    namespace_deleted: "namespace-holds-clusters" "cluster-in-namespace" on "Cluster API v1.14",
        "the Secrets and the infrastructure go while Machines still drain";
    version_left_out: "required-fields" "no-kubernetes-version" on "Cluster API v1.14",
        "the Machine is never bootstrapped";
    deployment_copied: "runaway-selector" "selector-misses-own-machines" on "Cluster API v1.14",
        "a MachineDeployment's Machines multiply";
    set_copied: "runaway-selector" "selector-misses-own-machines" on "Cluster API v1.14",
        "a MachineSet's Machines multiply";
    selector_with_exists: "runaway-selector" "unsupported-selector-expression" on "Cluster API v1.14",
        "the pool cannot be deleted";
    definition_deleted: "definition-in-use" "kind-still-named" on "Cluster API v1.14",
        "the infrastructure goes unasked, and the Cluster cannot finish deleting";
    authority_deleted: "cluster-secrets" "cluster-keys-needed" on "Cluster API v1.14",
        "no new Machine is bootstrapped";
    only_member_deleted: "last-control-plane" "only-control-plane-machine" on "Cluster API v1.14",
        "the control plane is lost, and its replacement never joins";
    cluster_copied: "wrong-reference" "part-of-another-cluster" on "Cluster API v1.14",
        "deleting the copy deletes the original's infrastructure";
    machine_names_template: "wrong-reference" "template-as-part" on "Cluster API v1.14",
        "deleting the Machine deletes a pool's template";
    binding_without_cluster_name: "crs-binding-owner" "binding-relinked" on "Cluster API v1.14",
        "the controller fails on the binding for ever";
    binding_restored_last: "crs-binding-owner" "binding-relinked" on "Cluster API v1.0 with Velero v1.18",
        "the controller crashes at every start";
    binding_restored_first: "crs-binding-owner" "unlinked-binding" on "Cluster API v1.0 with Velero v1.18",
        "the controller crashes at every start";
}
