"""Opens a pupil's window, and has a user play one game in it."""
import ast
import copy
import random
import sys
import time
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, Optional

from harness import limits, stand_ins, syntax
from harness.calls import load_probes
from harness.loader import Loader
from harness.stops import Send
from harness.values import decode
from harness.window_cells import symbols_of
from harness.window_user import Deed, Rows, User, click
from harness.window_words import Answer

if TYPE_CHECKING:
    from tk import player, screen
else:
    from _tkinter import player, screen

real_clock = time.monotonic
# What is typed where a game played with keys asks for something, most often a size or a name.
SETTING = "8"
# A game may take no key while it counts down, or while it animates the last one.
COUNTDOWN_SECONDS, KEY_SECONDS = 4, 0.5


class Plan(NamedTuple):
    """The arguments of `window` in the exercise. `wins` and `loses` are values by name, or each the name of a probe."""

    button: str
    function: str
    wins: Any
    loses: Any
    won: str
    lost: str


def rows_in(value: object) -> Optional[Rows]:
    """A grid as its cells show it. None for any other value."""
    rows = value if isinstance(value, (list, tuple)) else ()
    if rows and all(isinstance(row, (list, tuple)) and row for row in rows):
        return [[str(cell) for cell in row] for row in rows]
    return None


def clashes(game: Rows, shown: Rows) -> int:
    return sum(cell not in ("", wanted) for row, own in zip(game, shown) for wanted, cell in zip(row, own))


class Window(Loader):
    """Runs the window as a script. If `function` is not right, it gets a judge that is."""

    def __init__(self, job: dict[str, Any], send: Send) -> None:
        super().__init__(job, send)
        self.plan = Plan(*decode(job["trial"]))
        self.is_by_keys = isinstance(self.plan.wins, str)
        names = () if self.is_by_keys else self.plan.wins
        pairs = [(rows_in(self.plan.wins[name]), rows_in(self.plan.loses.get(name))) for name in names]
        self.games = [(wins, loses) for wins, loses in [*pairs, (rows_in(decode(job["solution"])), None)] if wins]
        # The grid on show, if no known game goes on from it. The engine may find one.
        self.puzzle: Optional[Rows] = None
        self.winning: Optional[Rows] = None
        self.is_to_win = True
        # Which of the buttons that may be the one is pressed, and how many there are.
        self.button_rank = self.button_count = 0
        # What the window's variables are given, when it is not played by its cells.
        self.values: dict[str, Any] = {}
        self.module = ModuleType("")
        self.last_breath = real_clock()

    def judge(self, game: object = None, *_: object) -> bool:
        rows = rows_in(game)
        if self.values or rows is None or self.winning is None:
            return self.is_to_win
        return self.winning in (rows, [list(column) for column in zip(*rows)])

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        """What fails in the file of functions is told with them, and does not count against the window."""
        try:
            syntax.execute(code, vars(module))
        except (Exception, limits.Stopped):
            if not isinstance(statement, ast.Assert) and not code.co_filename == self.main != self.job["window"]:
                raise
            limits.allow(self.steps)
        names = vars(module)
        if self.plan.function in names and (self.values or self.plan.function not in self.job["right"]):
            names[self.plan.function] = self.judge
        if isinstance(statement, (ast.Assign, ast.AnnAssign)):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in self.values:
                    names[node.id] = copy.deepcopy(self.values[node.id])

    def open(self) -> None:
        self.imports.forget()
        random.seed(0)
        self.breathe()
        script = self.module = ModuleType("__main__")
        if self.main != self.job["window"]:
            self.module = self.load_main()
        elif self.job["env"]:
            self.load_context(script)
        # So that the loop of a game that is not made with tkinter ends soon.
        stand_ins.cost = 100
        self.execute(self.job["window"], script)

    def breathe(self) -> None:
        """Each deed of the user's starts a new piece of work."""
        was_made_up = limits.is_made_up
        limits.allow(self.steps)
        limits.is_made_up = was_made_up
        limits.allow_seconds(self.job["seconds"])
        # A run that stays silent is ended.
        if real_clock() - self.last_breath > 1:
            self.last_breath = real_clock()
            self.send({"event": "statement"})

    def game_for(self, shown: Rows) -> Optional[Rows]:
        """What to fill that grid with. The losing game keeps the clues too."""
        fitting = [pair for pair in self.games if list(map(len, pair[0])) == list(map(len, shown))]
        wins, loses = min(fitting, key=lambda pair: clashes(pair[0], shown), default=(None, None))
        if wins is None or clashes(wins, shown):
            # A later look would show what was tried in it.
            self.puzzle = self.puzzle or shown
        self.winning = wins
        if wins is None or self.is_to_win:
            return wins
        if loses and not clashes(loses, shown):
            return loses
        free = [(i, j) for i, row in enumerate(shown) for j, cell in enumerate(row) if not cell]
        i, j = free[-1] if free else (0, 0)
        loses = copy.deepcopy(wins)
        loses[i][j] = min({cell for row in wins for cell in row} - {wins[i][j]}, default="")
        return loses

    def by_cells(self, user: User) -> Deed:
        user.symbols = {cell for wins, _ in self.games for row in wins for cell in row} - {""}
        user.shapes = {(len(wins), len(wins[0])) for wins, _ in self.games}
        user.obstacle = "no_grid"
        yield from user.surely(user.settle(str(min(user.shapes)[0])))
        while True:
            if (grid := user.grid()) and (game := self.game_for(symbols_of(grid))):
                user.obstacle = "stuck"
                if (yield from user.fill(game)) or (yield from user.is_unplayable(game)):
                    break
            if not (yield from user.press_another(str(min(user.shapes)[0]))):
                return
        user.obstacle = "no_button"
        for button in user.buttons()[self.button_rank:][:1]:
            yield from user.ask(click, button)

    def by_variables(self, user: User) -> Deed:
        user.obstacle = "no_button"
        yield from user.surely(user.settle())
        while not user.buttons() or user.is_guessing:
            if not (yield from user.press_another("1")):
                return
        for button in user.buttons()[self.button_rank:][:1]:
            yield from user.ask(click, button)

    def by_keys(self, user: User) -> Deed:
        """The button starts the game, and a probe says which keys to press in it."""
        user.obstacle = "no_button"
        yield from user.surely(user.settle(SETTING))
        for button in user.buttons()[self.button_rank:][:1]:
            user.obstacle = "no_game"
            yield from user.start(button, SETTING)
            for _ in range(COUNTDOWN_SECONDS):
                yield from user.settle(seconds=1)
            probes = load_probes(self.job["probes"], self.module)
            try:
                *moves, last = probes[self.plan.wins if self.is_to_win else self.plan.loses]()
            except Exception:
                return
            window = [thing for thing in player.look() if thing.kind == "toplevel"][-1]
            for name in moves:
                player.press_key(window, name)
                yield from user.surely(user.settle(seconds=KEY_SECONDS))
            yield from user.ask(player.press_key, window, last)

    def play(self, is_to_win: bool, sets_variables: bool) -> tuple[User, Optional[Answer]]:
        self.is_to_win = is_to_win
        self.values = (self.plan.wins if is_to_win else self.plan.loses) if sets_variables else {}
        script = self.by_keys if self.is_by_keys else self.by_variables if sets_variables else self.by_cells
        user = User(script, self.plan.button, self.breathe)
        start_afresh(user)
        try:
            user.play(self.open)
        except SystemExit:
            pass
        except BaseException as error:
            # What comes after `mainloop`, once the window has answered and is closed, is not part of the game.
            user.sure_errors += [error] if user.before is None or screen.windows else []
        if screen.windows and user.obstacle == "no_window":
            user.obstacle = "no_loop"
        self.button_count = user.button_count
        return user, user.answer()


def start_afresh(user: User) -> None:
    """The window gets the clock of its user, and nothing of an earlier play."""
    if tkinter := sys.modules.get("tkinter"):
        vars(tkinter)["_default_root"] = None
    sys.modules.pop("turtle", None)
    vars(time).update(time=lambda: 1e9 + user.clock, monotonic=user.now, perf_counter=user.now, sleep=screen.pause)
