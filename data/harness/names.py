"""What can be told of a program's names without running it."""
import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Union

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def names_in(node: ast.AST) -> set[str]:
    """The names that `node` uses, `binero.transpose` counting as `transpose`."""
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            names.add(part.id)
        elif isinstance(part, ast.Attribute):
            names.add(part.attr)
    return names


def name_of_import(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def outside_definitions(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and its parts, but not those of the functions, classes and comprehensions that it holds."""
    yield node
    if not isinstance(node, (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda)):
        for part in ast.iter_child_nodes(node):
            yield from outside_definitions(part)


def declared_global(node: ast.AST) -> set[str]:
    return {name for part in ast.walk(node) if isinstance(part, ast.Global) for name in part.names}


def bound_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The names to which `nodes` give a value in their own scope. A star import binds `*`."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(name_of_import(node))
        elif isinstance(node, ast.arg):
            names.add(node.arg)
    return names


def bound_by(statement: ast.AST) -> set[str]:
    """The global names to which a top-level statement, or a whole module, can give a value."""
    return bound_in(outside_definitions(statement)) | declared_global(statement)


def imported_by(statement: ast.AST) -> set[str]:
    return {name_of_import(node) for node in outside_definitions(statement) if isinstance(node, ast.alias)}


def local_names(function: ast.AST) -> set[str]:
    """The names that belong to `function`, or to one inside it."""
    parts = (part for child in ast.iter_child_nodes(function) for part in ast.walk(child))
    return bound_in(parts) - declared_global(function)


def free_names(node: ast.AST) -> set[str]:
    """The global names that the functions in `node` use."""
    names: set[str] = set()
    for part in ast.walk(node):
        if isinstance(part, (*FUNCTIONS, ast.Lambda)):
            names |= {each.id for each in ast.walk(part) if isinstance(each, ast.Name)} - local_names(part)
    return names


def outer_uses(node: ast.AST, own: frozenset[str] = frozenset()) -> Iterator[ast.Name]:
    """Where `node` reads a name that belongs to none of the functions and comprehensions around that place."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in own:
        yield node
    # Default values and the first sequence of a comprehension are worked out before it has its own names.
    early: list[ast.AST] = []
    inner: set[str] = set()
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        early = [node.args]
        parts = [part for child in ast.iter_child_nodes(node) for part in outside_definitions(child)]
        inner = bound_in(part for part in parts if not isinstance(part, ast.alias)) - declared_global(node)
    elif isinstance(node, COMPREHENSIONS):
        inner = {name for loop in node.generators for name in bound_by(loop.target)}
        yield from outer_uses(node.generators[0].iter, own)
    for child in ast.iter_child_nodes(node):
        yield from outer_uses(child, own if child in early else own | inner)


def changed_by(statement: ast.AST) -> set[str]:
    """The variables whose content `statement` may change, as `t.append(1)` and `t[0] = 1` do."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Attribute):
            holder: ast.expr = node.value.func
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            holder = node
        else:
            continue
        while isinstance(holder, (ast.Attribute, ast.Subscript)):
            holder = holder.value
        if isinstance(holder, ast.Name):
            names.add(holder.id)
    return names


def reached_from(names: Iterable[str], uses: dict[str, set[str]]) -> set[str]:
    """`names`, with all that they use, themselves or through others."""
    reached = set(names)
    waiting = list(reached)
    while waiting:
        found = uses.get(waiting.pop(), set()) - reached
        reached |= found
        waiting.extend(found)
    return reached


def is_main_block(statement: ast.stmt) -> bool:
    test = statement.test if isinstance(statement, ast.If) else None
    return isinstance(test, ast.Compare) and ast.unparse(test) in ("__name__ == '__main__'", "'__main__' == __name__")


def imports_left_behind(tree: ast.Module) -> list[Union[ast.Import, ast.ImportFrom]]:
    """The imports of the `__main__` block that the file's functions may need, since nothing else gives their names."""
    blocks = [each for each in tree.body if is_main_block(each)]
    if not blocks:
        return []
    others = [each for each in tree.body if each not in blocks]
    lacking = set().union(*map(free_names, others)).difference(vars(builtins), *map(bound_by, others))
    imports = (each for each in with_main_block(blocks) if isinstance(each, IMPORTS))
    return [each for each in imports if lacking and imported_by(each) & (lacking | {"*"})]


def with_main_block(statements: list[ast.stmt]) -> list[ast.stmt]:
    """`statements`, with those of `if __name__ == "__main__":` in its place."""
    return [part for each in statements for part in (getattr(each, "body") if is_main_block(each) else [each])]
