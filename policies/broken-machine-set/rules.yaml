no-replicas:
  why: >-
    machine-controller has no schema and no webhook for a MachineSet, so nothing gives `spec.replicas` a default. The
    controller cannot reconcile a MachineSet that lacks this field.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: no-replicas
  accepted: sound-set

negative-replicas:
  why: >-
    A negative `spec.replicas` deletes every Machine of the MachineSet, and hangs machine-controller's only worker for
    MachineSets. Every MachineDeployment in the cluster then stops scaling, even after the MachineSet is fixed.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: negative-replicas
  accepted: made-by-controller

empty-selector:
  why: >-
    A MachineSet finds its own Machines by its selector. With an empty selector the controller counts none of those
    Machines, so it creates new ones endlessly.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: empty-selector
  accepted: sound-set

invalid-selector-expression:
  why: >-
    The controller cannot build a selector from an invalid entry in `matchExpressions`. It never reconciles the
    MachineSet, which therefore gets no Machines.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: unknown-operator
  accepted: every-operator

invalid-label:
  why: >-
    Nothing validates the labels inside a MachineSet's spec. An invalid label makes the selector unusable, or causes
    the API server to refuse every Machine that is created from the template.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: template-label-invalid
  accepted: labels-at-their-limits

selector-misses-template:
  why: >-
    If the selector does not match the template's labels, the MachineSet would not recognise its own Machines, so
    machine-controller never reconciles it. No upstream webhook reports the mismatch.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: selector-misses-template
  accepted: sound-set

named-machine-template:
  why: >-
    Every Machine gets the name in the template, so only the first can be created. The controller retries the others
    for ever.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: template-with-name
  accepted: one-machine-with-name

unknown-delete-policy:
  why: >-
    With an unknown `deletePolicy` the controller cannot choose which Machines to delete, so the MachineSet cannot
    scale down.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: delete-policy-in-lower-case
  accepted: sound-set
