- id: bulkhead
  name: bulkhead
  description: Checks Kubernetes manifests against bulkhead's admission policies.
  # pre-commit installs a Rust hook from the repository's root, which here is a workspace and no package.
  language: system
  entry: bulkhead check
  args: [.]
  # Manifests are context for each other, so the changed ones alone would give wrong answers.
  pass_filenames: false
  files: \.(ya?ml|json)$
