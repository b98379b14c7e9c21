# Makes GitLab's Code Quality report from a list that holds the output of `bulkhead check --format json`, or nothing.

# GitLab requires a file and a line. The fingerprint leaves the line out, so that a finding which moves is not new.
def issue($name; $severity; $description): {
  check_name: $name,
  severity: $severity,
  description: $description,
  fingerprint: (del(.line) | tojson | @base64),
  location: {path: (.file // "."), lines: {begin: (.line // 1)}}
};

def subject: "\(.operation) of \(.object.kind) \([.object.namespace, .object.name | values] | join("/"))";

[
  .[]
  | (.errors[]? | issue("could-not-check"; "blocker"; "bulkhead could not check this: \(.message)")),
    (.findings[] | issue(
      "\(.policy)/\(.rule)";
      if .severity == "deny" then "critical" else "minor" end;
      [subject, .path, .message | select(. != null and . != "")] | join(": ")
    ))
]
