# yaml-language-server: $schema=../schemas/vocabulary.schema.json
terms:
  - canonical: adapter
    definition: A module that observes one kind of input and returns documents or evidence. It judges nothing.
  - canonical: baseline
    definition: A stored list of accepted findings, so that only new ones fail.
  - canonical: evidence
    definition: An observation about a requirement, with its origin, its authority and its uncertainty.
  - canonical: finding
    forbidden: [lint error, lint warning]
    definition: One thing that a gate reports, with its file, line, message and remedy.
  - canonical: gate
    forbidden: [lint rule]
    definition: A named check over the model. An error from a gate fails the build.
  - canonical: sharp edge
    forbidden: [gotcha]
    definition: A known way in which work with a skill goes wrong, with its symptoms and its solution.
