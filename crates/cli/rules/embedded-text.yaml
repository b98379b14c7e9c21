talos-patch-fails:
  why: No webhook checks a Talos patch. A patch that fails leaves each new machine without bootstrap data.
  limits: >-
    The rule finds a patch that is not YAML, has an unknown key at its top or directly under `machine` or `cluster`,
    or needs a path that no generated configuration has. Deeper keys, and documents with a `kind`, are not checked.
  releases: >-
    Talos v1.13.0 and its bootstrap provider. Based on the source of that provider at commit e21a01e. With a
    `talosVersion` of v1.12 or later, every JSON patch of a generated configuration fails.
  refused:
    about: A Talos patch has `proxy` under `machine` instead of under `cluster`.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: bootstrap.cluster.x-k8s.io/v1alpha3
          kind: TalosConfigTemplate
          metadata: {name: web}
          spec:
            template:
              spec:
                strategicPatches:
                  - |
                    machine:
                      proxy: {disabled: true}
    command: bulkhead check cluster.yaml
    message: >-
      spec.template.spec.strategicPatches[0]: a Talos configuration has no key "proxy" under machine, so the machine
      gets no configuration. It belongs under cluster. Check its indentation.
  accepted:
    about: A Talos patch has `proxy` under `cluster`, where it belongs.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: bootstrap.cluster.x-k8s.io/v1alpha3
          kind: TalosConfigTemplate
          metadata: {name: web}
          spec:
            template:
              spec:
                strategicPatches:
                  - |
                    cluster:
                      proxy: {disabled: true}
    command: bulkhead check cluster.yaml

not-jinja:
  why: >-
    cloud-init reads all of a machine's user data as one Jinja template. If the user data contains Go's `{{ .Field }}`
    or the shell's `${#`, cloud-init discards all of the user data, and kubeadm never runs.
  limits: >-
    The rule reads kubeadm's files and commands. It reports nothing for Ignition, Nutanix and Docker, which run no Jinja,
    and for a file that is encoded or has `contentFormat: Template`.
  releases: >-
    Based on the source of cloud-init at commit 04eacd06e and of kubeadm's bootstrap provider at commit ae7ff047db.
    `contentFormat` is new in Cluster API v1.14.0.
  refused:
    about: A command in `preKubeadmCommands` contains Go template syntax, which is invalid in Jinja.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            kubeadmConfigSpec:
              preKubeadmCommands:
                - docker ps --format '{{.ID}}'
    command: bulkhead check cluster.yaml
    message: >-
      spec.kubeadmConfigSpec.preKubeadmCommands[0]: cloud-init reads this as Jinja, where Go's template is an error, so
      it would drop all of the machine's user data. Put {% raw %} and {% endraw %} around it, or give the file in
      Base64.
  accepted:
    about: The command's Go template syntax is inside a raw block, so Jinja does not parse it.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            kubeadmConfigSpec:
              preKubeadmCommands:
                - docker ps --format '{% raw %}{{.ID}}{% endraw %}'
    command: bulkhead check cluster.yaml

kube-vip-kubeconfig:
  why: >-
    During `kubeadm init`, `admin.conf` has no permissions yet, so kube-vip never claims the endpoint's address and
    `kubeadm init` times out. `super-admin.conf` has the permissions, but exists only on the first machine.
  limits: >-
    The rule reports `admin.conf` only on a new control plane, and `super-admin.conf` only with more than one replica.
    It reports nothing if a command or a script may switch between the two files.
  reports:
    - https://github.com/kube-vip/kube-vip/issues/684
    - https://github.com/kube-vip/kube-vip/issues/907
    - https://github.com/kube-vip/kube-vip/issues/938
    - https://github.com/kube-vip/kube-vip/issues/1138
  releases: Kubernetes 1.29 and later, with kube-vip. Based on the source of kube-vip at commit bee5cfe.
  refused:
    about: kube-vip mounts `admin.conf` on a new control plane.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.33.2
            kubeadmConfigSpec:
              files:
                - path: /etc/kubernetes/manifests/kube-vip.yaml
                  content: |
                    kind: Pod
                    metadata: {name: kube-vip}
                    spec:
                      containers:
                        - env: [{name: cp_enable, value: "true"}, {name: vip_arp, value: "true"}]
                      volumes:
                        - hostPath: {path: /etc/kubernetes/admin.conf}
    command: bulkhead check cluster.yaml
    message: >-
      spec.kubeadmConfigSpec.files[0].content: from Kubernetes 1.29 admin.conf has no rights until `kubeadm init` has
      reached the endpoint, so on a new cluster kube-vip never takes that address. Have a command in preKubeadmCommands
      switch it to super-admin.conf on the first machine, and one in postKubeadmCommands switch it back.
  accepted:
    about: Commands switch to `super-admin.conf` for `kubeadm init`, and back afterwards.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.33.2
            kubeadmConfigSpec:
              files:
                - path: /etc/kubernetes/manifests/kube-vip.yaml
                  content: |
                    kind: Pod
                    metadata: {name: kube-vip}
                    spec:
                      containers:
                        - env: [{name: cp_enable, value: "true"}, {name: vip_arp, value: "true"}]
                      volumes:
                        - hostPath: {path: /etc/kubernetes/admin.conf}
              preKubeadmCommands:
                - >-
                  if [ -f /run/kubeadm/kubeadm.yaml ]; then
                  sed -i 's#path: /etc/kubernetes/admin.conf#path: /etc/kubernetes/super-admin.conf#'
                  /etc/kubernetes/manifests/kube-vip.yaml; fi
              postKubeadmCommands:
                - sed -i 's#super-admin.conf#admin.conf#' /etc/kubernetes/manifests/kube-vip.yaml
    command: bulkhead check cluster.yaml
