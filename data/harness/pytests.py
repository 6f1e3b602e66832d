"""Is imported as `pytest`, which is not part of Python: `raises`, `approx`, `fail` and `mark.parametrize`.

The rest of pytest, such as its fixtures, is a module that Marelle lacks.
"""
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from inspect import signature
from itertools import product
from numbers import Number
from types import SimpleNamespace
from typing import Any, NoReturn, Optional

__all__ = ["approx", "fail", "main", "mark", "param", "raises"]
# A test has its tables in this attribute. Each is a list of arguments by name.
TABLES = "__marelle_tables__"


def lack(name: str) -> NoReturn:
    raise ModuleNotFoundError(f"No module named '{name}'", name=name)


def __getattr__(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    lack("pytest." + name)


def fail(reason: str = "") -> NoReturn:
    raise AssertionError(reason)


def main(*_: object) -> int:
    """The tests are run whether or not they ask for it."""
    return 0


@contextmanager
def expecting(kind: Any, match: Optional[str]) -> Iterator[SimpleNamespace]:
    found = SimpleNamespace()
    try:
        yield found
    except kind as error:
        vars(found).update(type=type(error), value=error)
    else:
        fail(f"DID NOT RAISE {getattr(kind, '__name__', kind)}")
    if match is not None and not re.search(match, str(found.value)):
        fail(f"{str(found.value)!r} ≠ {match!r}")


def raises(kind: Any, *call: Any, **options: Any) -> Any:
    if not call:
        return expecting(kind, options.get("match"))
    with expecting(kind, None) as found:
        call[0](*call[1:], **options)
    return found


class Approximate:
    """Equals a number that is near enough, or a list, a tuple or a dictionary of such numbers."""

    def __init__(self, expected: Any, rel: Optional[float] = None, abs: Optional[float] = None) -> None:
        self.expected = expected
        self.relative = rel if rel is not None else 1e-6 if abs is None else 0
        self.absolute = 1e-12 if abs is None else abs

    def __repr__(self) -> str:
        return f"approx({self.expected!r})"

    def __eq__(self, got: Any) -> bool:
        wanted = self.expected
        if isinstance(wanted, dict):
            return isinstance(got, dict) and got.keys() == wanted.keys() and all(self.is_near(got[key], wanted[key]) for key in wanted)
        if isinstance(wanted, (list, tuple)):
            return hasattr(got, "__len__") and len(got) == len(wanted) and all(map(self.is_near, got, wanted))
        return self.is_near(got, wanted)

    def is_near(self, got: Any, wanted: Any) -> bool:
        if isinstance(wanted, bool):
            return got is wanted
        is_measured = isinstance(got, Number) and isinstance(wanted, Number)
        return bool(got == wanted) or (is_measured and self.distance_allows(got, wanted))

    def distance_allows(self, got: Any, wanted: Any) -> bool:
        return bool(abs(got - wanted) <= max(self.relative * abs(wanted), self.absolute) < float("inf"))


class Row(tuple[Any, ...]):
    """The values of `param`."""


def param(*values: object, id: object = None, marks: object = ()) -> Row:
    return lack("pytest.mark") if marks else Row(values)


class Marks:
    def parametrize(self, argnames: Any, argvalues: Iterable[Any], ids: object = None) -> Callable[[Any], Any]:
        names = re.findall(r"\w+", argnames) if isinstance(argnames, str) else argnames
        is_single = isinstance(argnames, str) and len(names) == 1
        table = [dict(zip(names, [row] if is_single and not isinstance(row, Row) else row)) for row in argvalues]

        def with_table(test: Any) -> Any:
            setattr(test, TABLES, [*getattr(test, TABLES, []), table])
            return test

        return with_table

    def __getattr__(self, name: str) -> NoReturn:
        lack("pytest.mark." + name)


approx, mark = Approximate, Marks()


def run_test(test: Any) -> None:
    """Calls a test function or method once for each choice of a row in each of its tables."""
    owner = getattr(test, "__self__", None)
    for rows in product(*getattr(owner, TABLES, []), *getattr(test, TABLES, [])):
        arguments = {name: value for row in rows for name, value in row.items()}
        for name, parameter in signature(test).parameters.items():
            if name not in arguments and parameter.default is parameter.empty:
                lack(f"pytest.fixture ({name})")
        if set_up := getattr(owner, "setup_method", None):
            set_up(*[test][: len(signature(set_up).parameters)])
        test(**arguments)
