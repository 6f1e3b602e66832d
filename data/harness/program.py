"""Reads a pupil's file as far as it can be run."""
import ast
from typing import Optional

from harness import notebook, syntax
from harness.names import bound_by, changed_by, local_names, with_main_block


class Program:
    """`tree` and `source` are what compiles, on the lines that it has in the file."""

    def __init__(self, text: str, path: str) -> None:
        self.is_notebook = notebook.is_notebook(text)
        self.tree = ast.Module([], [])
        self.source = ""
        # The first mistake that no Python would take, and the statements that only a later one would.
        self.fault: Optional[BaseException] = None
        self.newer: list[ast.stmt] = []
        margin = ""
        for cell in notebook.cells_of(text) if self.is_notebook else [text]:
            self.add(margin + cell, path, len(margin))
            margin += "\n" * cell.count("\n")
        if self.is_notebook:
            self.tree.body = with_main_block(self.tree.body)

    def add(self, text: str, path: str, start: int) -> None:
        tree, source, fault = syntax.salvage(text, path)
        if fault:
            from harness.newer import lowered

            whole, _, fault = syntax.salvage(lowered(text), path)
            lines = {statement.lineno for statement in tree.body}
            self.newer += [statement for statement in whole.body if statement.lineno not in lines]
        if fault and self.is_notebook:
            # IPython runs nothing of this cell, so what can be saved of it must not spoil what the others set.
            taken = bound_by(self.tree)
            tree.body = [each for each in tree.body if taken.isdisjoint(bound_by(each) | changed_by(each) - local_names(each))]
        self.tree.body += tree.body
        self.source += source[start:]
        self.fault = self.fault or fault
