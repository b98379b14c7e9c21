# Two of bulkhead's rules for `conftest test --combine`: blank-network, and unlinked-binding with its look-up.
package main

objects := [entry.contents | some entry in input]

clusters contains [cluster.metadata.namespace, cluster.metadata.name] if {
	some cluster in objects
	cluster.kind == "Cluster"
}

deny contains message if {
	some pool in objects
	pool.kind == "MachineDeployment"
	spec := pool.spec.template.spec.providerSpec.value
	spec.cloudProvider == "hetzner"
	some network in spec.cloudProviderSpec.networks
	trim_space(network) == ""
	message := sprintf("%s: a network name is empty", [pool.metadata.name])
}

deny contains message if {
	some binding in objects
	binding.kind == "ClusterResourceSetBinding"
	object.get(binding.spec, "clusterName", "") == ""
	not clusters[[binding.metadata.namespace, binding.metadata.name]]
	message := sprintf("%s: nothing links this binding to a Cluster", [binding.metadata.name])
}
