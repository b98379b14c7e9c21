no-replicas:
  why: >-
    machine-controller has no schema and no webhook for a MachineSet, so nothing gives `spec.replicas` a default. Its
    controller cannot reconcile a MachineSet without one.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: no-replicas
  accepted: sound-set

negative-replicas:
  why: >-
    A negative count deletes every Machine of the MachineSet, and hangs the controller's only worker. Every
    MachineDeployment in the cluster then stops scaling, even after the MachineSet is fixed.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: negative-replicas
  accepted: made-by-controller

empty-selector:
  why: >-
    A MachineSet finds its own Machines by its selector. An empty one counts none of them, so the controller makes
    Machines without end.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: empty-selector
  accepted: sound-set

invalid-selector-expression:
  why: >-
    The controller cannot turn such an expression into a selector. It never reconciles the MachineSet, which therefore
    gets no Machines.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: unknown-operator
  accepted: every-operator

invalid-label:
  why: >-
    Nothing validates the labels inside a MachineSet's spec. An invalid one makes the selector unusable, or has the
    API server refuse every Machine that is made from the template.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: template-label-invalid
  accepted: labels-at-their-limits

selector-misses-template:
  why: >-
    The MachineSet would not recognise the Machines that it makes, so machine-controller never reconciles it. No
    webhook tells you so.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: selector-misses-template
  accepted: sound-set

named-machine-template:
  why: >-
    Every Machine gets the name in the template, so only the first can be created. The controller retries the others
    for ever.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: template-with-name
  accepted: one-machine-with-name

unknown-delete-policy:
  why: >-
    With an unknown policy the controller cannot choose which Machines to delete, so the MachineSet cannot scale down.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: delete-policy-in-lower-case
  accepted: sound-set
