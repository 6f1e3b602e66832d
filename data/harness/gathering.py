"""Gathers all the tests that an exercise's author wrote, as top-level statements that run them."""
import ast
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.model import Fault, Model, imports_of
from harness.names import (DEFINITIONS, FUNCTIONS, IMPORTS, bound_by, free_names, imported_by, names_in,
                           reached_from, with_main_block)
from harness.survey import is_assertion
from harness.tests import NAME


class Statement(NamedTuple):
    """A top-level statement, the section that it is written in, and the one that it is a test of."""

    node: ast.stmt
    section: str
    test_section: str


def written_at(source: str, line: int) -> list[ast.stmt]:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return tree.body


def texts_in(tree: ast.AST) -> Iterator[ast.Constant]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str))


def can_fail(node: ast.AST) -> bool:
    return any(is_assertion(part) or isinstance(part, ast.Raise) for part in ast.walk(node))


def needs_no_argument(function: Any, given: int) -> bool:
    return len(function.args.args) - len(function.args.defaults) == given


def call_of_test(function: Any, test: str, given: int, with_pytest: bool) -> list[ast.stmt]:
    """The call of `test`, which `function` defines and which already has `given` arguments."""
    if with_pytest and isinstance(function, ast.FunctionDef) and "auto_run" not in names_in(function):
        return written_at(f"__import__('pytest').run_test({test})", function.lineno)
    is_plain = needs_no_argument(function, given) and (given or not function.decorator_list)
    return written_at(f"auto_run({test})", function.lineno) if is_plain else []


def calls_of_tests(body: list[ast.stmt], named: set[str], with_pytest: bool) -> Iterator[ast.stmt]:
    """Calls of the functions and methods that pytest would find, unless the tests name them themselves."""
    for node in body:
        if isinstance(node, DEFINITIONS) and node.name.lower().startswith("test") and node.name not in named:
            if isinstance(node, FUNCTIONS):
                yield from call_of_test(node, node.name, 0, with_pytest)
            elif not node.bases:
                for method in node.body:
                    if isinstance(method, FUNCTIONS) and method.name.startswith("test"):
                        yield from call_of_test(method, f"{node.name}().{method.name}", 1, with_pytest)


def named_from(section: str, trees: dict[str, ast.Module]) -> set[str]:
    """The names of `section` that it uses, or that another does without defining its own."""
    return names_in(trees[section]).union(*(names_in(tree) - bound_by(tree) for tree in trees.values()))


def assertions_of_benchmark(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """pyodide-mkdocs evaluates each text of a variable `benchmark`."""
    if any("benchmark" in bound_by(node) for node in body):
        for text in texts_in(ast.Module([node for node in body if isinstance(node, ast.Assign)], [])):
            try:
                yield from written_at(f"assert ({text.value})", text.lineno) if "(" in text.value else []
            except SyntaxError:
                continue


def assertions_of_doctest(text: ast.Constant, section: str, flags: int) -> Iterator[ast.stmt]:
    """The examples of one text. What a plain one must show is written out, and so stays with the engine."""
    import doctest

    try:
        examples = doctest.DocTestParser().get_examples(text.value)
    except ValueError as error:
        raise Fault(section, text.lineno, "raised", str(error)) from None
    for example in examples:
        own_flags = flags | sum(flag for flag, is_on in example.options.items() if is_on)
        run = f"{NAME}.line_of_doctest({example.source!r}, {section!r}), globals()"
        if own_flags & doctest.SKIP:
            continue
        if own_flags or example.exc_msg or doctest.BLANKLINE_MARKER in example.want:
            source = f"{NAME}.assert_shows({run}, {example.want!r}, {example.exc_msg or ''!r}, {own_flags})"
        else:
            source = f"assert {NAME}.shown({run}) == {example.want!r}"
        for node in written_at(source, text.lineno + example.lineno):
            vars(node)["example"] = example.source.strip()
            yield node


def doctests_of(tree: ast.Module, section: str, named: set[str], taken: set[str]) -> list[ast.stmt]:
    """The assertions of the texts that are not `taken` yet. They are taken out of `tree`."""
    assertions: list[ast.stmt] = []
    for text in [each for each in texts_in(tree) if any(line.lstrip().startswith(">>> ") for line in each.value.split("\n"))]:
        import doctest

        flags = sum(flag for name, flag in doctest.OPTIONFLAGS_BY_NAME.items() if name in named)
        assertions += assertions_of_doctest(text, section, flags) if text.value not in taken else []
        taken.add(text.value)
        text.value = ""
    return assertions


def borrowed(model: Model, named: set[str]) -> Iterator[Statement]:
    """What the tests take from other sections, and must not lose if the pupil changes or removes it.

    These are imports, the examples of the starter, and the helpers of `env` that hold assertions.
    """
    env, code, corr = model.tree_of("env"), model.starter(), model.tree_of("corr")
    for section, tree in (("code", code), ("corr", corr)):
        for node in tree.body:
            if isinstance(node, IMPORTS) and imported_by(node) & named and model.can_import(node):
                yield Statement(node, section, "")
    in_model = {ast.dump(node) for node in corr.body}
    for node in code.body:
        is_example = isinstance(node, ast.Assign) and not names_in(node.value) and ast.dump(node) in in_model
        is_set_once = sum(not bound_by(node).isdisjoint(names_in(other)) for other in corr.body if not isinstance(other, ast.Assert)) == 1
        if is_example and is_set_once and not model.is_program and bound_by(node) <= named - free_names(corr):
            yield Statement(node, "code", "")
    uses = {name: names_in(node) for node in env.body for name in bound_by(node)}
    helpers = reached_from(named, uses) - reached_from(names_in(code) | names_in(corr), uses)
    for node in env.body:
        if isinstance(node, DEFINITIONS) and node.name in helpers and any(can_fail(each) for each in env.body if bound_by(each) & reached_from([node.name], uses)):
            yield Statement(node, "env", "")


def gather(model: Model) -> list[Statement]:
    """The statements to run, in order. Each call gives new trees."""
    trees = {section: model.tree_of(section) for section in model.test_sections}
    named = {name for tree in trees.values() for name in names_in(tree) | imported_by(tree)}
    with_pytest = any(name == "pytest" for tree in (model.tree_of("env"), *trees.values()) for name, _ in imports_of(tree))
    statements: list[Statement] = []
    taken: set[str] = set()
    for section, tree in trees.items():
        examples = doctests_of(tree, section, named, taken)
        body = with_main_block(tree.body)
        body += [*calls_of_tests(body, named_from(section, trees), with_pytest), *assertions_of_benchmark(body), *examples]
        if body and ("unittest" in named or "TestCase" in named):
            body += written_at(f"{NAME}.run_what_is_left()", body[-1].lineno)
        statements += [Statement(node, section, section) for node in body]
        if {"doctest", "testmod", "run_docstring_examples"} & names_in(tree):
            for other, documented in (("code", model.starter()), ("corr", model.tree_of("corr"))):
                statements += [Statement(node, other, section) for node in doctests_of(documented, other, named, taken)]
    named |= {name for statement in statements for name in words_of(statement.node)}
    return [*borrowed(model, named), *statements] if statements else []


def words_in_texts(node: ast.AST) -> set[str]:
    return {word for text in texts_in(node) for word in re.findall(r"\w+", text.value)}


def words_of(node: ast.AST) -> set[str]:
    """Every name that `node` may reach, even through `globals()`, `eval` or `patch`."""
    return names_in(node) | words_in_texts(node)
