"""The Python that runs pupils' and teachers' code inside a sandbox. docs/marking.md gives its plan."""
