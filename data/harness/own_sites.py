"""Makes each of a pupil's own tests record its outcome."""
import ast
from types import CodeType
from typing import Any

from harness import syntax
from harness.names import local_names, names_in
from harness.survey import doctests_in, is_assertion, is_given

NAME = "__marelle_own_tests__"
# A file and a line.
Site = tuple[str, int]


def helper(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), list(arguments), [])


def show_sides(node: ast.stmt) -> None:
    """Has an assertion of equality show the two values that it compares."""
    test = node.test if isinstance(node, ast.Assert) else getattr(node, "value", None)
    if isinstance(test, ast.Compare) and [type(sign) for sign in test.ops] == [ast.Eq]:
        test.left, test.comparators = helper("side", test.left), [helper("side", test.comparators[0])]
    elif isinstance(test, ast.Call) and getattr(test.func, "attr", "") in ("assertEqual", "assertListEqual"):
        test.args[:2] = [each if isinstance(each, ast.Starred) else helper("side", each) for each in test.args[:2]]


class Sites(ast.NodeTransformer):
    """`ways` tells how to reach the tests that stand in functions, and `docstrings` where the doctests are."""

    def __init__(self, job: dict[str, Any], path: str) -> None:
        self.job, self.path = job, path
        self.around: list[Any] = []
        self.ways: list[tuple[Site, CodeType]] = []
        self.docstrings: list[tuple[int, str]] = []
        self.count = 0

    def visit_Module(self, node: Any) -> ast.AST:
        if doctests_in(node):
            self.docstrings.append((node.body[0].lineno, ast.get_docstring(node, False) or ""))
        self.around.append(node)
        self.generic_visit(node)
        self.around.pop()
        return node  # type: ignore[no-any-return]

    visit_ClassDef = visit_FunctionDef = visit_Module

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return self.visit_Assert(node) if is_assertion(node.value) else node

    def visit_With(self, node: ast.With) -> ast.AST:
        expects_error = any(is_assertion(item.context_expr) for item in node.items)
        return self.visit_Assert(node) if expects_error else self.generic_visit(node)

    def visit_Assert(self, node: ast.stmt) -> ast.AST:
        function = self.around[-1] if isinstance(self.around[-1], ast.FunctionDef) else None
        way = self.call_of(function) if function else ""
        is_test = function is None or function.name.lower().startswith("test")
        is_precondition = function is not None and names_in(function).isdisjoint(self.job["subjects"] + self.job["names"])
        if (is_precondition and not is_test) or is_given(self.job, self.path, node):
            return node
        site = (self.path, node.lineno)
        self.count += 1
        show_sides(node)
        recorder = helper("record", ast.Constant(self.path), ast.Constant(node.lineno))
        recorded = ast.fix_missing_locations(ast.copy_location(ast.With([ast.withitem(recorder)], [node]), node))
        if way:
            self.ways.append((site, compile(way, self.path, "exec")))
        elif function and names_in(node).isdisjoint(local_names(function)):
            self.ways.append((site, syntax.compiled([recorded], self.path)))
        return recorded

    def call_of(self, function: ast.FunctionDef) -> str:
        """The Python that runs `function`, if it is a test that needs no argument."""
        needed = len(function.args.args) - len(function.args.defaults)
        if len(self.around) == 2 and any("parametrize" in names_in(each) for each in function.decorator_list):
            return f"__import__('pytest').run_test({function.name})"
        if len(self.around) == 2 and needed == 0 and function.name not in self.job["names"]:
            return f"{function.name}()"
        if len(self.around) == 3 and isinstance(self.around[1], ast.ClassDef) and function.name.startswith("test"):
            return f"{NAME}.run_method({self.around[1].name}, {function.name!r})"
        return ""
