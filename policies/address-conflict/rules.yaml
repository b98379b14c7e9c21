endpoint-is-prism-central:
  why: >-
    The control plane would claim the address of Prism Central, through which the provider manages every VM. The
    provider does not check for this.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/pull/1002
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. Only its optional runtime extensions check this.
  refused: endpoint-is-prism
  accepted: shared-proxy-name

endpoint-taken:
  why: >-
    On Nutanix and vSphere you choose a cluster's endpoint yourself, and neither provider checks that it is free. Two
    control planes then claim one address, so clients and nodes can reach the wrong cluster.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/pull/1615
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3 and of the vSphere provider at commit 111a1ba9b.
  refused: endpoint-taken
  accepted: other-port

endpoint-still-held:
  why: >-
    A cluster keeps its endpoint until its control plane has been deleted. A new cluster that starts with the same
    endpoint before then competes with the old one for the address.
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3 and of the vSphere provider at commit 111a1ba9b.
  refused: holder-terminating
  accepted: other-port

endpoint-in-cluster-range:
  why: >-
    A pod or service CIDR that contains the control plane endpoint overlaps the network on which the nodes reach the
    API server. The creation of such a cluster can hang.
  reports:
    - https://github.com/aws/eks-anywhere/issues/3466
  releases: Cluster API with any provider. At commit ae7ff047db, Cluster API's webhook checks only the syntax of a CIDR.
  refused: pod-range-holds-endpoint
  accepted: same-pod-range

pools-overlap:
  why: >-
    Each IP pool hands out addresses without looking at the others, so two nodes can get the same one. This is only a
    warning, because separate sites may reuse a range on purpose.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-ipam-provider-in-cluster/issues/272
  releases: Cluster API's in-cluster IPAM provider. The report is from 2024, and the affected releases are not recorded.
  refused: pools-overlap
  accepted: overlap-excluded
