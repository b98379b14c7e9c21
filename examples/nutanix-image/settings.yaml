policies:
  nutanix-image:
    settings:
      imageNames: [rocky-9-kube-v1.31.4, rocky-9-kube-v1.32.1]
