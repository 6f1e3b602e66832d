"""The Python that runs pupils' and teachers' code inside a sandbox. docs/harness.md gives its plan."""
