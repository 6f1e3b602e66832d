"""Finds where a pupil's function uses what the exercise forbids.

A word forbids the function, the method or the module of that name; with a dot before it, the method
alone. A keyword or an operator forbids itself. What the pupil defines under such a name is their own.
"""
import ast
import builtins
import io
import keyword
import re
import tokenize
from collections.abc import Iterator
from typing import Any, Optional

from harness.names import (DEFINITIONS, FUNCTIONS, IMPORTS, bound_by, changed_by, imported_by, local_names,
                           name_of_import, names_in, outer_uses, reached_from)

# These reach a name that is given as a text.
BY_TEXT = {"__import__", "eval", "exec", "getattr", "import_module"}
Use = tuple[int, str]


def words_of_import(statement: ast.AST, alias: ast.alias) -> set[str]:
    return {*alias.name.split("."), *(getattr(statement, "module", None) or "").split(".")}


class File:
    """One of the pupil's files, in parts that each define one function, or are one statement."""

    def __init__(self, path: str, tree: ast.Module, source: str) -> None:
        self.path = path
        self.signs = [(token.start[0], token.string) for token in tokenize.generate_tokens(io.StringIO(source).readline)
                      if token.type == tokenize.OP or keyword.iskeyword(token.string)]
        self.parts: list[tuple[set[str], ast.AST]] = []
        self.own_names: set[str] = set()
        self.own_methods: set[str] = set()
        # The words through which each imported name comes.
        self.origins: dict[str, set[str]] = {}
        for statement in tree.body:
            # `max = max(t)` needs Python's own.
            read = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
            bound = bound_by(statement) - imported_by(statement)
            self.own_names |= bound if isinstance(statement, DEFINITIONS) else bound - read
            self.parts.append((bound_by(statement) | changed_by(statement) - local_names(statement), statement))
            for node in ast.walk(statement):
                self.note(node)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, ast.ClassDef):
            methods = [part for part in node.body if isinstance(part, FUNCTIONS)]
            self.own_methods.update(method.name for method in methods)
            self.parts += [({method.name}, method) for method in methods]
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self.own_methods.add(node.attr)
        elif isinstance(node, IMPORTS):
            for alias in node.names:
                self.origins.setdefault(name_of_import(alias), set()).update(words_of_import(node, alias))

    def uses_in(self, part: Any) -> Iterator[Use]:
        """Each word that `part` uses and that could be forbidden, with its line."""
        yield from (sign for sign in self.signs if part.lineno <= sign[0] <= part.end_lineno)
        for name in outer_uses(part, frozenset(self.own_names)):
            yield from ((name.lineno, word) for word in self.origins.get(name.id, self.words_of(name.id)))
        for node in ast.walk(part):
            if isinstance(node, ast.Attribute) and node.attr not in self.own_methods:
                yield from ((node.lineno, word) for word in (node.attr, "." + node.attr))
            elif isinstance(node, ast.Call) and names_in(node.func) & BY_TEXT:
                texts = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)]
                yield from ((node.lineno, dot + word) for word in re.findall(r"\w+", " ".join(texts)) for dot in ("", "."))

    def words_of(self, name: str) -> set[str]:
        """A name that is neither Python's nor the pupil's came with a star."""
        return {name} | (set() if hasattr(builtins, name) else self.origins.get("*", set()) - {"*"})


def first_use(name: str, words: list[str], files: list[File], is_program: bool) -> Optional[dict[str, Any]]:
    """Where the function `name` uses one of `words`, itself or through the pupil's other code."""
    parts = [(file, names, part) for file in files for names, part in file.parts if not isinstance(part, IMPORTS)]
    uses: dict[str, set[str]] = {}
    for _, names, part in parts:
        for each in names:
            uses.setdefault(each, set()).update(names_in(part) - (local_names(part) if isinstance(part, FUNCTIONS) else set()))
    reached = reached_from([name], uses)
    for file, names, part in parts:
        if names & reached or (is_program and not isinstance(part, ast.Assert)):
            if found := [use for use in file.uses_in(part) if use[1] in words]:
                return {"file": file.path, "line": min(found)[0], "word": min(found)[1]}
    return None
