"""Rewrites an exercise's tests for the interpreter of a pupil.

An assertion becomes a *site*, which reports a value instead of raising. Where the expected value is
written out, it stays behind with the engine, which then decides.
"""
import ast
import builtins
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Optional

from harness.names import bound_by, local_names, names_in
from harness.survey import CHECKERS, is_assertion
from harness.tests import NAME
from harness.values import encode, is_plain

Site = dict[str, Any]
# The methods of unittest that say no more than an `assert` does, with how many values each takes.
PLAIN_METHODS = {"assertEqual": ("a == b", 2), "assertIs": ("a is b", 2), "assertIsNone": ("a is None", 1),
                 "assertTrue": ("a", 1), "assertFalse": ("not a", 1), "fail": ("False", 0)}
CATCH_ALL = {"Exception", "BaseException"}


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


def is_always_true(test: ast.expr) -> bool:
    """True for `assert (f(1) == 2, "message")`, whose test is a pair."""
    return isinstance(test, (ast.Tuple, ast.List, ast.Set)) and bool(test.elts)


def is_expected_value(message: Optional[ast.expr]) -> bool:
    """True for the 6 of `assert double(3), 6`, where a comma stands for `==`."""
    if message is None or literal_of(message) is None:
        return False
    return not isinstance(ast.literal_eval(message), (str, bool, type(None)))


def as_assert(call: ast.expr) -> Optional[ast.Assert]:
    """The `assert` that says the same as a call of one of the `PLAIN_METHODS`."""
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and ast.unparse(call.func.value) in CHECKERS):
        return None
    form, count = PLAIN_METHODS.get(call.func.attr, ("", 99))
    if len(call.args) < count or any(isinstance(each, ast.Starred) for each in call.args):
        return None

    class Fill(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return values["ab".index(node.id)]

    values = [*call.args, *(each.value for each in call.keywords), ast.Constant(None)]
    message = values[count] if len(values) > count + 1 else None
    return ast.copy_location(ast.Assert(Fill().visit(ast.parse(form, mode="eval").body), message), call)


def has_own_test(handler: ast.ExceptHandler) -> bool:
    return any(isinstance(node, ast.Assert) and literal_of(node.test) is None for node in ast.walk(handler))


class Rewriter(ast.NodeTransformer):
    """`sites` lists the assertions met.

    Those whose rank is in `in_clear` keep their expected value. Those in `left` stay as they are.
    """

    def __init__(self, names: list[str], shares: bool, in_clear: set[int], left: set[int]) -> None:
        self.names, self.shares, self.in_clear, self.left = names, shares, in_clear, left
        self.sites: list[Site] = []
        # The section and the line of each test that does not check what it seems to.
        self.idle: list[tuple[str, int]] = []
        self.section = ""
        self.function = names[0]
        # The functions to mark that each variable's value came from.
        self.origins: dict[str, set[str]] = {}
        # What the statement being visited stands in. `optional`: a right answer may not get there.
        # `fallback`: only a wrong one does. `caught`: an `except` is waiting. `alternative`: it has its own test.
        self.context = dict.fromkeys(("optional", "fallback", "caught", "alternative"), False)

    @contextmanager
    def within(self, **more: bool) -> Iterator[None]:
        outer, self.context = self.context, self.context | {key: True for key in more if more[key]}
        yield
        self.context = outer

    def visit_all(self, nodes: list[Any]) -> list[Any]:
        return list(getattr(self.generic_visit(ast.Module(nodes, [])), "body"))

    def suspects_among(self, words: set[str]) -> set[str]:
        """The functions that may be at fault if something with those `words` is wrong."""
        return words.intersection(self.names) or {name for word in words for name in self.origins.get(word, ())}

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.origins.update(dict.fromkeys(bound_by(node), self.suspects_among(names_in(node.value))))
        return self.generic_visit(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        self.origins.update(dict.fromkeys(bound_by(node.target), self.suspects_among(names_in(node.iter))))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        self.function = node.id if node.id in self.names else self.function
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        self.function = node.attr if node.attr in self.names else self.function
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        # The compiler must see `super` by its name.
        if ast.unparse(node.func) == "super":
            return node
        node.func = ast.copy_location(helper("spy", node.func), node)
        return ast.copy_location(helper("back", node), node) if self.shares else node

    def visit_If(self, node: ast.AST) -> ast.AST:
        with self.within(optional=True):
            return self.generic_visit(node)

    visit_While = visit_match_case = visit_If

    def visit_FunctionDef(self, node: Any) -> Any:
        first, outer = len(self.sites), self.origins
        self.origins = {name: origins for name, origins in outer.items() if name not in local_names(node)}
        self.generic_visit(node)
        self.origins = outer
        for rank, site in list(enumerate(self.sites))[first:]:
            if site["fallback"] and not site["inner"]:
                node.body.insert(0, ast.Expr(helper("enter", ast.Constant(rank))))
                site["inner"] = True
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Try(self, node: ast.Try) -> ast.AST:
        swallows = any(handler.type is None or names_in(handler.type) & CATCH_ALL for handler in node.handlers)
        is_alternative = any(map(has_own_test, node.handlers))
        with self.within(optional=bool(node.handlers) and not swallows, caught=bool(node.handlers), alternative=is_alternative):
            node.body = self.visit_all(node.body)
        with self.within(optional=True, fallback=True):
            node.handlers = self.visit_all(node.handlers)
        with self.within(optional=True):
            node.orelse = self.visit_all(node.orelse)
        node.finalbody = self.visit_all(node.finalbody)
        return node

    def visit_With(self, node: ast.With) -> Any:
        """`with self.assertRaises(…):` is an assertion, and waits for what its body raises."""
        if not any(is_assertion(item.context_expr) for item in node.items):
            return self.generic_visit(node)
        source = "; ".join(line.strip() for line in ast.unparse(node).split("\n")).replace(":;", ":")
        with self.within(optional=True, fallback=True, caught=True, alternative=True):
            self.generic_visit(node)
        return self.whole_site(node, source)

    def visit_Raise(self, node: ast.Raise) -> Any:
        """It stays as it is, and stops its test. It is listed so that the function it stands in must run."""
        if node.exc and "AssertionError" in names_in(node.exc):
            self.add_site(node, ast.unparse(node), {"form": "truth", "expected": True, "fallback": True})
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> Any:
        if plain := as_assert(node.value):
            return self.visit_Assert(plain)
        source = vars(node).get("example") or ast.unparse(node)
        is_comparison = isinstance(node.value, ast.Compare) and isinstance(node.value.ops[0], ast.Eq)
        if is_comparison and not self.context["caught"] and not names_in(node).isdisjoint(self.names):
            self.idle.append((self.section, node.lineno))
        is_one = is_assertion(node.value)
        self.generic_visit(node)
        return self.whole_site(node, source) if is_one else node

    def visit_Assert(self, node: ast.Assert) -> Any:
        is_several = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
        return [self.site_of(test, node) for test in (getattr(node.test, "values") if is_several else [node.test])]

    def add_site(self, node: ast.stmt, shown: str, site: Site) -> ast.expr:
        """Lists `site`, and gives its rank."""
        suspects = sorted(self.suspects_among(set(re.findall(r"\w+", shown))))
        self.function = suspects[0] if suspects and self.function not in suspects else self.function
        is_left = self.context["alternative"] or len(self.sites) in self.left
        self.sites.append({"section": self.section, "line": node.lineno, "shown": shown, "name": self.function,
                           "suspects": suspects, "inner": False, "left": is_left, **self.context} | site)
        return ast.Constant(len(self.sites) - 1)

    def wrapped(self, statement: ast.stmt, rank: ast.expr, node: ast.stmt) -> ast.stmt:
        """What the pupil's code raises goes to the test's own `except`, if it has one."""
        is_caught = self.context["caught"]
        return ast.copy_location(statement if is_caught else ast.With([ast.withitem(helper("site", rank))], [statement]), node)

    def whole_site(self, node: ast.stmt, source: str) -> ast.stmt:
        rank = self.add_site(node, source, {"form": "truth", "expected": True})
        checked = ast.With([ast.withitem(helper("check", rank))], [node])
        return node if self.sites[-1]["left"] else self.wrapped(checked, rank, node)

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
        if self.context["alternative"] or len(self.sites) in self.left:
            self.add_site(node, ast.unparse(test), {"form": "truth", "expected": True})
            return ast.copy_location(ast.Assert(self.visit(test), node.msg), node)
        got, expected, site = self.take_apart(test)
        site["direct"] = may_be_the_result(got)
        if is_always_true(test) or (isinstance(test, ast.Call) and site["direct"] and is_expected_value(node.msg)):
            self.idle.append((self.section, node.lineno))
        if literal_of(test) is not None:
            site["fallback"] = True
        shown = vars(node).get("example") or ast.unparse(got)
        arguments = [self.visit(got)]
        rank = self.add_site(node, shown, site)
        arguments += [self.visit(expected)] if expected else []
        if isinstance(node.msg, ast.Constant):
            self.sites[-1]["text"] = str(node.msg.value)
        elif node.msg and site["form"] in ("truth", "computed"):
            arguments.append(ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.msg))
        return self.wrapped(ast.Expr(helper("compare" if expected else "saw", rank, *arguments)), rank, node)
