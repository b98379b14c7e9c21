# Scalars and structures that YAML parsers disagree about.
apiVersion: example.com/v1
kind: Sample
metadata: { name: awkward, namespace: default }
scalars:
  [0644, 0o17, 0x1F, 0b11, -0x10, +7, 1_000, 08, 1.10, 3.0, 1e3, .5, 1.2.3, 12:30, 2001-01-01, 0x, -inf,
   yes, No, y, ON, oN, "yes", ~, Null, !!str 12, !!int "12", !!binary aGk=, !local 5]
keys: { y: 1, 0x10: 2, twice: 1, twice: 2 }
one: &one { a: 1, b: 1 }
two: &two { b: 2, c: 2 }
merged: { a: 0, <<: [*one, *two], c: 3 }
quoted: "a\n\tb\u00e9 \
  c"
single: 'it''s

  two'
folded: >-
  one
  two

  three
literal: |

  one
    two
