"""Rewrites an exercise's tests for the interpreter of a pupil.

An assertion becomes a *site*, which reports a value instead of raising. Where the expected value is
written out, it stays behind with the engine, which then decides.
"""
import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Any, Optional

from harness.survey import names_in
from harness.tests import NAME
from harness.values import encode, is_plain

Site = dict[str, Any]
# Tests replace these to see what a program does, and the compiler must see `super` by its name.
REPLACEABLE = {"input", "open", "print", "super"}


def bound_in(tree: ast.Module) -> Iterator[str]:
    """The names to which `tree` gives a value, in any scope."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        else:
            yield str(getattr(node, "asname", None) or getattr(node, "name", ""))


def literal_of(node: ast.expr) -> Optional[list[Any]]:
    """The encoded value that `node` writes out, in a list; None if it is no such value."""
    try:
        value = encode(ast.literal_eval(node))
    except (ValueError, TypeError):
        return None
    return [value] if is_plain(value) else None


def helper(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), list(arguments), [])


def may_be_the_result(node: ast.expr) -> bool:
    """True for `f(x)` and `result`, unlike `len(f(x))` or `pile.sommet()`."""
    named = node.func if isinstance(node, ast.Call) else node
    return isinstance(named, ast.Name) and not (named is not node and named.id in vars(builtins))


class Rewriter(ast.NodeTransformer):
    """`sites` lists the assertions met. Those whose rank is in `in_clear` keep their expected value."""

    def __init__(self, names: list[str], in_clear: set[int], sections: Iterable[ast.Module]) -> None:
        self.names, self.in_clear = names, in_clear
        bound = {name for tree in sections for name in bound_in(tree)}
        self.builtins = {name for name in vars(builtins) if not name.startswith("_")} - bound - REPLACEABLE
        self.sites: list[Site] = []
        self.section = ""
        self.function = names[0]
        self.conditions = 0
        self.is_caught = False

    def visit_Name(self, node: ast.Name) -> ast.AST:
        self.function = node.id if node.id in self.names else self.function
        if node.id not in self.builtins:
            return node
        # The pupil's `max = 0` or `def abs` must neither break a test nor decide it.
        table = ast.Attribute(ast.Name(NAME, ast.Load()), "builtins", ast.Load())
        return ast.copy_location(ast.Subscript(table, ast.Constant(node.id), ast.Load()), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        self.function = node.attr if node.attr in self.names else self.function
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id != "super":
            node.func = ast.copy_location(helper("spy", node.func), node)
        return node

    def visit_If(self, node: ast.AST) -> ast.AST:
        self.conditions += 1
        self.generic_visit(node)
        self.conditions -= 1
        return node

    visit_While = visit_match_case = visit_If

    def visit_MatchClass(self, node: ast.AST) -> ast.AST:
        """A pattern can only name its class."""
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """An assertion that an `except` waits for must still raise."""
        body, node.body = ast.Module(node.body, []), []
        was_caught, self.is_caught = self.is_caught, self.is_caught or bool(node.handlers)
        self.visit_If(body)
        self.is_caught = was_caught
        self.visit_If(node)
        node.body = body.body
        return node

    def visit_Assert(self, node: ast.Assert) -> Any:
        if self.is_caught:
            return self.generic_visit(node)
        is_several = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
        return [self.site_of(test, node) for test in (getattr(node.test, "values") if is_several else [node.test])]

    def take_apart(self, test: ast.expr) -> tuple[ast.expr, Optional[ast.expr], Site]:
        """What to look at, what to compare it with in the pupil's interpreter, and what the engine expects."""
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return test.operand, None, {"form": "truth", "expected": False}
        if isinstance(test, ast.Compare) and len(test.ops) == 1 and isinstance(test.ops[0], (ast.Eq, ast.Is)):
            got, expected = sorted((test.left, test.comparators[0]), key=lambda side: (
                literal_of(side) is not None, names_in(side).isdisjoint(self.names)))
            literal = literal_of(expected)
            if literal and len(self.sites) not in self.in_clear:
                return got, None, {"form": "is" if isinstance(test.ops[0], ast.Is) else "equal", "expected": literal[0]}
            if isinstance(test.ops[0], ast.Eq):
                return got, expected, {"form": "computed"}
        return test, None, {"form": "truth", "expected": True}

    def site_of(self, test: ast.expr, node: ast.Assert) -> ast.stmt:
        source = ast.unparse(test)
        got, expected, site = self.take_apart(test)
        site |= {"section": self.section, "line": node.lineno, "source": source, "shown": ast.unparse(got),
                 "direct": may_be_the_result(got), "required": self.conditions == 0}
        rank = ast.Constant(len(self.sites))
        arguments = [rank, self.visit(got)]
        site["name"] = self.function
        arguments += [self.visit(expected)] if expected else []
        if isinstance(node.msg, ast.Constant):
            site["text"] = str(node.msg.value)
        elif node.msg and site["form"] in ("truth", "computed"):
            arguments.append(ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.msg))
        self.sites.append(site)
        report = ast.Expr(helper("compare" if expected else "saw", *arguments))
        return ast.copy_location(ast.With([ast.withitem(helper("site", rank))], [report]), node)
