"""Finds the tests that need not go to a pupil's interpreter at all.

A test that only calls the exercise's functions and compares what they return does the same for every
pupil. Its calls are enough: what it expects, and the code that works that out, stay behind. To find
such tests, they are run on the model with each result sealed, so that any other use of one shows.
"""
import ast
import marshal
from collections.abc import Callable
from typing import Any, NoReturn, Optional

from harness.assertions import Site
from harness.gathering import Statement, words_of
from harness.names import IMPORTS, bound_by, names_in
from harness.stops import Event
from harness.tests import Plan, Remark, Tests
from harness.values import encode, is_plain

MOST_CALLS = 3000
MOST_BYTES = 1 << 20
# These look at a value without asking it.
UNSEEN_USES = {"type", "id", "callable"}
# The site, the call, the encoded value that is expected, and the test's remark.
Turn = tuple[int, tuple[str, bytes, bytes], Any, str]


class Opened(Exception):
    """A sealed result was used."""


class Sealed:
    """A result. `opened` is told of any use of it."""

    def __init__(self, opened: Callable[[], NoReturn]) -> None:
        object.__setattr__(self, "opened", opened)

    def __getattribute__(self, *_: object) -> Any:
        object.__getattribute__(self, "opened")()

    __eq__ = __ne__ = __bool__ = __hash__ = __repr__ = __format__ = __getattribute__


class SealedRun(Tests):
    """`turns` has what each statement compares, and `open_ranks` the statements that do more."""

    def __init__(self, plan: Plan, sites: list[Site]) -> None:
        super().__init__(plan, self.note)
        self.sites = sites
        self.turns: dict[int, list[Turn]] = {}
        self.open_ranks: set[int] = set()
        self.calls: dict[int, tuple[Sealed, int, tuple[str, bytes, bytes]]] = {}
        self.compared: set[int] = set()

    def note(self, event: Event) -> None:
        if "stop" in event:
            self.open_ranks.add(self.rank)

    def opened(self) -> NoReturn:
        self.open_ranks.add(self.rank)
        raise Opened

    def open_scope(self, module: dict[str, Any], env: dict[str, Any]) -> None:
        super().open_scope(module, env)
        self.scope.update({name: self.sealing(name, module[name]) for name in self.names.values()})

    def sealing(self, name: str, function: Callable[..., object]) -> Callable[..., object]:
        def sealed(*arguments: Any, **options: Any) -> object:
            try:
                call = name, marshal.dumps(arguments), marshal.dumps(options)
            except ValueError:
                self.opened()
            # What the test does next must not depend on how the call leaves its arguments.
            if not is_plain(encode(function(*arguments, **options))) or marshal.loads(call[1]) != arguments:
                self.opened()
            result = Sealed(self.opened)
            self.calls[id(result)] = result, self.rank, call
            return result

        return sealed

    def take(self, site: int, got: object, expected: Any, remark: Remark) -> None:
        if id(got) not in self.calls or not is_plain(expected):
            self.opened()
        was_open = set(self.open_ranks)
        try:
            text = str(remark())[:300] if remark else ""
        except Exception:
            text = ""
        self.open_ranks = was_open
        self.compared.add(id(got))
        self.turns.setdefault(self.rank, []).append((site, self.calls[id(got)][2], expected, text))

    def saw(self, site: int, got: object, remark: Remark = None) -> None:
        self.take(site, got, self.sites[site]["expected"], remark)

    def compare(self, site: int, got: object, expected: object, remark: Remark = None) -> None:
        got, expected = (expected, got) if id(expected) in self.calls else (got, expected)
        self.take(site, got, encode(expected), remark)

    def ranks_that_do_more(self) -> set[int]:
        """A call whose result is dropped is made for what it does."""
        return self.open_ranks | {rank for key, (_, rank, _) in self.calls.items() if key not in self.compared}


def groups_of(statements: list[Statement], links: list[tuple[int, int]]) -> list[set[int]]:
    """The ranks of the statements that go together: those that are linked, or that share a name of the tests."""
    own = {name for each in statements if not isinstance(each.node, IMPORTS) for name in bound_by(each.node)}
    first_use: dict[str, int] = {}
    for rank, statement in enumerate(statements):
        names = own & (words_of(statement.node) | bound_by(statement.node))
        links = links + [(rank, first_use.setdefault(name, rank)) for name in names]
    groups = {rank: {rank} for rank in range(len(statements))}
    for left, right in links:
        groups.update(dict.fromkeys(joined := groups[left] | groups[right], joined))
    return [group for rank, group in groups.items() if rank == min(group)]


def hides_a_use(node: ast.stmt, pupils_names: set[str]) -> bool:
    has_identity = any(isinstance(part, (ast.Is, ast.IsNot)) or type(part).__name__ == "Match" for part in ast.walk(node))
    return has_identity or not names_in(node).isdisjoint(UNSEEN_USES | pupils_names)


def sealed_groups(statements: list[Statement], run: SealedRun, pupils_names: set[str]) -> list[set[int]]:
    """The groups of rewritten statements whose calls can take their place, and that work out a value."""
    links = [(rank, run.sites[turn[0]]["statement"]) for rank, turns in run.turns.items() for turn in turns]
    doing_more = run.ranks_that_do_more()
    sealed, calls, size = [], 0, 0
    for group in groups_of(statements, links):
        turns = [turn for rank in group for turn in run.turns.get(rank, [])]
        sites = {rank for rank, site in enumerate(run.sites) if site["statement"] in group}
        is_whole = sites == {turn[0] for turn in turns} and not any(run.sites[rank]["caught"] for rank in sites)
        is_worth_it = any(run.sites[rank]["form"] == "computed" for rank in sites)
        if is_whole and is_worth_it and not group & doing_more and not any(hides_a_use(statements[rank].node, pupils_names) for rank in group):
            calls += len(turns)
            size += sum(len(turn[1][1]) + len(str(turn[2])) for turn in turns)
            sealed += [group] if calls <= MOST_CALLS and size <= MOST_BYTES else []
    return sealed


def replay_of(turns: list[Turn], sites: list[Site]) -> Optional[bytes]:
    """What `Tests.replay` takes. Each site gets what it expects at each turn."""
    calls = []
    for rank, call, expected, remark in turns:
        expectations = sites[rank].setdefault("turns", [])
        calls.append((rank, len(expectations), *call))
        expectations.append({"expected": expected, "text": remark})
    return marshal.dumps(calls) if calls else None
