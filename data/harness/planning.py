"""Turns an exercise's tests into what a pupil's interpreter runs, and tries that on the model."""
import ast
import copy
import json
import marshal
from collections.abc import Iterator
from typing import Any

from harness import sealing, syntax
from harness.assertions import Rewriter, Site, helper
from harness.gathering import Statement, can_fail, gather, words_of
from harness.model import STEPS, Fault, Model
from harness.names import DEFINITIONS, IMPORTS, bound_by, names_in, reached_from
from harness.scopes import Scopes
from harness.stops import Event, Send
from harness.tests import Plan, Tests
from harness.values import decode, is_plain

MOST_FLAWS = 5


def holds(site: Site, event: Event) -> bool:
    if "stop" in event or (site["form"] == "computed" and "turns" not in site):
        return bool(event.get("holds"))
    expected = site["turns"][event["turn"]]["expected"] if "turns" in site else site["expected"]
    got, wanted = decode(json.dumps([event["got"], expected]))
    return bool(got) == bool(wanted) if site["form"] == "truth" else bool(got == wanted)


def wraps_original(definition: Any, before: list[ast.stmt]) -> bool:
    """True if `definition` uses the function that it replaces, as `def f` may after `old = f`, to count its calls."""
    def keeps(node: ast.AST) -> bool:
        called = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
        return any(isinstance(part, ast.Name) and part.id == definition.name and part not in called for part in ast.walk(node))

    keepers = {name for node in before if keeps(node) for name in bound_by(node)} - {definition.name}
    uses = {name: names_in(node) for node in before for name in bound_by(node) - {definition.name}}
    head = [*definition.decorator_list, *getattr(definition, "bases", ()), getattr(definition, "args", ast.Pass())]
    return any(map(keeps, head)) or not keepers.isdisjoint(reached_from(names_in(definition), uses))


class Rehearsal(Tests):
    """A run of the tests on the model."""

    def __init__(self, plan: Plan, statements: list[Statement], send: Send) -> None:
        super().__init__(plan, self.note)
        self.statements, self.tell = statements, send
        self.seen: list[Event] = []
        self.stops: list[Event] = []
        self.entered: set[int] = set()

    def note(self, event: Event) -> None:
        if event["event"] == "test":
            statement = self.statements[event["rank"]]
            self.tell({"event": "statement", "file": statement.section, "line": statement.node.lineno})
        else:
            (self.seen if event["event"] == "seen" else self.stops).append(event)

    def enter(self, site: int) -> None:
        self.entered.add(site)


class Planner:
    """`statements` are the tests as they are rewritten, with their `sites`, each about one of the `functions`."""

    def __init__(self, model: Model, job: dict[str, Any], send: Send) -> None:
        self.model, self.job, self.send = model, job, send
        self.written = gather(model)
        self.scopes = Scopes(model, job["names"], self.written)
        model.is_env_apart = self.scopes.is_env_apart()
        self.rewrite(set(), set())

    def rewrite(self, in_clear: set[int], left: set[int]) -> None:
        rewriter = Rewriter(self.job["names"], bool(self.scopes.shared), in_clear, left)
        self.sites, self.idle = rewriter.sites, rewriter.idle
        self.statements: list[Statement] = []
        self.functions: list[str] = []
        for statement in self.written:
            rewriter.section = statement.section
            nodes = rewriter.visit_all([copy.deepcopy(statement.node)])
            node = nodes[0] if len(nodes) == 1 else ast.If(ast.Constant(True), nodes, [])
            for site in self.sites:
                site.setdefault("statement", len(self.statements))
            self.statements.append(statement._replace(node=ast.fix_missing_locations(ast.copy_location(node, statement.node))))
            self.functions.append(rewriter.function)

    def plan(self, steps: list[int]) -> Plan:
        words = {word for each in self.written for word in words_of(each.node)}
        sections = [each.test_section for each in self.statements]
        statements = [(syntax.compiled([each.node], each.section), steps[rank], sections.index(each.test_section) == rank)
                      for rank, each in enumerate(self.statements)]
        return self.scopes.plan(self.statements) | {"statements": statements, "names": self.job["names"], "is_program": self.model.is_program,
                                     "uses_unittest": "run_what_is_left" in words, "reads_output": "getvalue" in words | names_in(self.scopes.env)}

    def try_on_model(self, tests: Tests) -> None:
        with self.model.undoing_changes():
            tests.run(self.model.load(), self.model.env, {"corr": self.model.sections["corr"]}, set())

    def rehearse(self) -> Rehearsal:
        rehearsal = Rehearsal(self.plan([STEPS] * len(self.statements)), self.statements, self.send)
        self.try_on_model(rehearsal)
        return rehearsal

    def failures(self, rehearsal: Rehearsal) -> list[Event]:
        return [event for event in rehearsal.seen if not holds(self.sites[event["rank"]], event)]

    def settle(self) -> Rehearsal:
        """Rewrites the tests by what the model shows of them."""
        rehearsal = self.rehearse()
        # Only an object's own `__eq__` can tell whether it equals a value that is written out.
        objects = {event["rank"] for event in rehearsal.seen
                   if self.sites[event["rank"]]["form"] == "equal" and not is_plain(event.get("got"))}
        # An assertion that the model fails, and whose failure the test catches, is only a way to branch.
        branches = {event["rank"] for event in self.failures(rehearsal) if self.sites[event["rank"]]["caught"]} - objects
        if objects or branches:
            self.rewrite(objects, branches)
            rehearsal = self.rehearse()
        is_sound = not rehearsal.stops and not self.failures(rehearsal)
        if is_sound and any(site["form"] == "computed" for site in self.sites):
            return self.seal(rehearsal)
        return rehearsal

    def seal(self, in_clear: Rehearsal) -> Rehearsal:
        """Puts their calls in the place of the tests that allow it, if the model still passes."""
        run = sealing.SealedRun(self.plan([STEPS] * len(self.statements)), self.sites)
        self.try_on_model(run)
        pupils_names = (self.scopes.set_by_answer - self.scopes.set_by_tests - set(self.job["names"])) | self.scopes.shared
        ranks = sorted(rank for group in sealing.sealed_groups(self.statements, run, pupils_names) for rank in group)
        if not ranks:
            return in_clear
        before = list(self.statements), copy.deepcopy(self.sites)
        for rank in ranks:
            calls = sealing.replay_of(run.turns.get(rank, []), self.sites)
            node = ast.Expr(helper("replay", ast.Constant(calls))) if calls else ast.Pass()
            old = self.statements[rank]
            self.statements[rank] = old._replace(node=ast.fix_missing_locations(ast.copy_location(node, old.node)))
        rehearsal = self.rehearse()
        if rehearsal.stops or self.failures(rehearsal):
            self.statements, self.sites = before
            return in_clear
        rehearsal.entered = in_clear.entered
        return rehearsal

    def flaws_as_written(self) -> Iterator[Fault]:
        """Tests that no answer could fail."""
        yield from (Fault(section, line, "idle") for section, line in self.idle)
        for rank, each in enumerate(self.written):
            if isinstance(each.node, DEFINITIONS) and each.test_section and each.node.name in self.job["names"]:
                if not wraps_original(each.node, [earlier.node for earlier in self.written[:rank]]):
                    yield Fault(each.section, each.node.lineno, "replaces", each.node.name)
        sources = self.scopes.env.body + [each.node for each in self.written]
        uses = {name: words_of(node) for node in sources for name in bound_by(node)}
        failing = {name for node in sources if can_fail(node) for name in bound_by(node)}
        imported = {"*"} | {name for node in sources if isinstance(node, IMPORTS) and self.model.is_given(node) for name in bound_by(node)}
        tested = {each.test_section for each in self.written
                  if can_fail(each.node) or reached_from(names_in(each.node), uses) & (failing | imported)}
        for each in self.written:
            # The theme's template leaves in `secrets` an empty function, which tries nothing.
            is_hidden_try = each.test_section == "secrets" and reached_from(words_of(each.node), uses) & self.scopes.set_by_answer
            is_needed = is_hidden_try or not (tested or self.model.sections["cases"].strip() or self.job["has_other_tests"])
            if each.test_section and is_needed and each.test_section not in tested:
                yield Fault(each.test_section, 0, "no_assertion")
                return

    def flaws_on_model(self, rehearsal: Rehearsal) -> Iterator[Fault]:
        """Tests that the model fails; or else those that it never reaches."""
        failures = self.failures(rehearsal)
        for event in failures:
            site = self.sites[event["rank"]]
            yield Fault(site["section"], site["line"], "model_fails")
        for event in rehearsal.stops:
            statement = self.statements[event["rank"]]
            flaw = "module" if event["stop"] == "module" else "model_stops"
            yield Fault(statement.section, statement.node.lineno, flaw, event.get("text") or event["stop"])
        reached = {event["rank"] for event in rehearsal.seen}
        for rank, site in enumerate(self.sites):
            is_reached = rank in reached or (site["fallback"] and (rank in rehearsal.entered or not site["inner"]))
            if not (is_reached or failures or rehearsal.stops or site["left"] or site["section"] == "env"):
                yield Fault(site["section"], site["line"], "unreached")


def plan_tests(planner: Planner, send: Send) -> None:
    """Sends the tests and the `env` for pupils, and the flaws that make the exercise unsound."""
    flaws = list(planner.flaws_as_written())
    steps = [0] * len(planner.statements)
    reached = set(range(len(planner.sites)))
    if planner.model.has_answer and planner.statements:
        rehearsal = planner.settle()
        flaws += planner.flaws_on_model(rehearsal)
        steps, reached = rehearsal.steps_taken, {event["rank"] for event in rehearsal.seen}
    for flaw in list({(each.event["file"], each.event["line"]): each for each in flaws}.values())[:MOST_FLAWS]:
        send(flaw.event | {"event": "flaw"})
    for rank, site in enumerate(planner.sites):
        is_optional = site["optional"] or site["fallback"] or site["left"] or rank not in reached
        is_counted = not site["left"] and (rank in reached or site["section"] != "env")
        send(site | {"event": "site", "required": "turns" in site or not is_optional, "counted": is_counted, "steps": max(steps)})
    for function, taken in zip(planner.functions, steps):
        send({"event": "test", "name": function, "steps": taken})
    plan = planner.plan([max(planner.job["steps"], planner.job["margin"] * taken) for taken in steps])
    send({"event": "tests", "text": marshal.dumps(plan).hex() if planner.statements else ""})
    body, hidden = planner.scopes.env_for_pupils(set(planner.job["withheld"]), planner.statements)
    env = syntax.compiled(body, "<env>"), planner.model.is_env_apart, hidden
    send({"event": "env", "text": marshal.dumps(env).hex() if planner.scopes.env.body else ""})
