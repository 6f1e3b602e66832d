"""Decides which names the tests, `env` and the pupil's code have in common.

They are those that the exercise's own code needs to share. Any other belongs to one side alone.
"""
import ast
import builtins
from typing import Any

from harness.gathering import Statement, words_in_texts, words_of
from harness.model import Model
from harness.names import (DEFINITIONS, bound_by, declared_global, free_names, imported_by, names_in,
                           outside_definitions, reached_from)

# Tests replace these to see what a program does.
REPLACEABLE = {"input", "open", "print"}
PYTHONS = set(vars(builtins)) | {"auto_run", "terminal_message", "__USER_CODE__"}


def is_a_replacement(node: ast.AST) -> bool:
    """True for `def sum(…)` or `sorted = None`, which are aimed at the pupil's code, unlike `sum = 0`."""
    value = node.value if isinstance(node, ast.Assign) else None
    return isinstance(node, DEFINITIONS) or isinstance(value, ast.Lambda) or (isinstance(value, ast.Constant) and value.value is None)


class Scopes:
    def __init__(self, model: Model, names: list[str], statements: list[Statement]) -> None:
        self.model, self.names = model, set(names)
        self.env = model.tree_of("env")
        self.answer = ast.Module(model.starter().body + model.tree_of("corr").body, [])
        own = ast.Module([each.node for each in statements if each.test_section], [])
        self.tests = ast.Module([each.node for each in statements], [])
        self.set_by_tests = bound_by(own) - imported_by(own)
        self.set_by_answer = (bound_by(self.answer) - imported_by(self.answer)) | self.names
        globals_ = declared_global(self.env) | declared_global(self.answer)
        replaced = {name for node in outside_definitions(own) if is_a_replacement(node) for name in bound_by(node)}
        # `patch("__main__.randint")` sets a name too.
        patched = words_in_texts(own) if "patch" in names_in(own) else set()
        used = (free_names(self.env) | free_names(self.answer) | self.names) - PYTHONS
        self.shared = ((self.set_by_tests | patched) & (used | REPLACEABLE)) | (replaced & PYTHONS) | (globals_ & words_of(self.tests))

    def plan(self, tests: list[Statement]) -> dict[str, Any]:
        """`visible` are taken from the pupil's module, and `from_env` as `env` left them.

        The pupil's interpreter gets these, so they come from what is left of the `tests`.
        """
        words = {word for each in tests for word in words_of(each.node)}
        of_exercise = bound_by(self.env) | bound_by(self.answer)
        asked = words | of_exercise if words & {"dir", "eval", "globals", "locals", "vars"} else words
        visible = (asked - (PYTHONS - of_exercise)) | self.names | self.shared
        env_names = visible if "*" in bound_by(self.env) else visible & bound_by(self.env)
        return {"visible": sorted(name for name in visible if not name.startswith("__")), "shared": sorted(self.shared),
                "from_env": sorted(env_names - self.set_by_answer - self.shared)}

    def is_env_apart(self) -> bool:
        """True if `env` needs nothing of the program that follows it, and so may be the module that pupils import."""
        known = bound_by(self.env) | PYTHONS
        is_self_contained = "*" in known or free_names(self.env) <= known
        looks_around = declared_global(self.env) or names_in(self.env) & {"globals", "eval", "exec"}
        return is_self_contained and not looks_around and free_names(self.env).isdisjoint(self.set_by_answer | self.shared)

    def env_for_pupils(self, withheld: set[str], tests: list[Statement]) -> tuple[list[ast.stmt], set[str]]:
        """`env` without the `withheld` definitions that `tests` can do without; and those left for them alone."""
        uses: dict[str, set[str]] = {}
        for node in self.env.body:
            for name in bound_by(node):
                uses.setdefault(name, set()).update(words_of(node))
        hidden = withheld - reached_from(names_in(self.answer) | names_in(self.model.tree_of("probes")) | self.names, uses)

        def is_optional(node: ast.stmt) -> bool:
            is_plain = isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign)) and "auto_run" not in names_in(node)
            return is_plain and bool(bound_by(node)) and bound_by(node) <= hidden

        fixed = [node for node in self.env.body if not is_optional(node)] + [each.node for each in tests]
        needed = reached_from({word for node in fixed for word in words_of(node)}, uses)
        kept = [node for node in self.env.body if not is_optional(node) or bound_by(node) & needed]
        return kept, hidden & bound_by(ast.Module(kept, []))
