"""What a user does with a pupil's window: starts a game, fills its cells, and presses the button."""
import re
from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING, Optional

from harness import limits
from harness.window_cells import FIELDS, Cell, Grid, find_grid, symbols_of
from harness.window_words import Answer, without_numbers

if TYPE_CHECKING:
    from tk import keys, player, screen
else:
    from _tkinter import keys, player, screen

Rows = list[list[str]]
Deed = Generator[float, None, None]
Attempt = Generator[float, None, bool]
Way = Callable[[Cell, str], Deed]

# In seconds of the window's own clock: between two deeds, and for an answer that comes late.
MOMENT, PATIENCE = 0.02, 3.0
MOST_CONTROLS, MOST_DIALOGS, MOST_CLICKS = 16, 30, 3
BUTTONS = ("button", "choice", "radiobutton")
SETTINGS = (*FIELDS, "choice", "radiobutton", "scale")
LEAVES = re.compile("quit|ferme|sorti|exit|close|abandon|solution|r[ée]sou|solve", re.IGNORECASE)


def lines_of(things: list[player.Thing]) -> list[str]:
    """What is written for the user to read, which the cells are not."""
    return [line.strip() for thing in things if thing.kind != "choice"
            for line in thing.text.splitlines() if len(line.strip()) > 1 or not line.strip().isascii()]


def looks_of(things: list[player.Thing]) -> set[str]:
    return {look for thing in things for look in (thing.background, thing.foreground, thing.image, thing.dialog) if look}


def click(thing: player.Thing, button: int = 1) -> None:
    """A widget may have moved since it was seen, or have given its place to another."""
    is_there = thing.widget.exists()
    if thing.kind in (*BUTTONS, "label") and thing.rank is None and is_there:
        thing = thing._replace(box=thing.widget.box)
    player.click(thing if is_there else thing._replace(widget=thing.widget.window), button)


class User(player.Player):
    """Plays once. `answer` is what the window has said so far, or `obstacle` tells why it was not asked."""

    def __init__(self, script: Callable[["User"], Iterator[float]], button: str, breathe: Callable[[], None]) -> None:
        super().__init__(script(self))
        self.button = re.compile(button, re.IGNORECASE)
        self.breathe = breathe
        self.obstacle = "no_window"
        self.before: Optional[list[player.Thing]] = None
        self.seen: list[player.Thing] = []
        self.printed = ""
        self.is_deaf = False
        # True once it has typed in a dialog, whose question it cannot read.
        self.has_guessed = False
        # How many buttons might be the one, and whether none is sure to be.
        self.button_count, self.is_guessing = 0, False
        self.pressed: set[str] = set()
        self.symbols: set[str] = set()
        self.shapes: set[tuple[int, int]] = set()
        # What went wrong as it did what every user does, rather than as it tried things out.
        self.sure_errors: list[BaseException] = []

    def wait(self, seconds: Optional[float], is_idle: bool) -> None:
        # An answer may be on show only until a pause is over.
        if self.before is not None and screen.changed and not is_idle:
            self.listen()
        super().wait(seconds, is_idle)

    def resume(self) -> None:
        self.printed += limits.output if self.before is not None else ""
        self.breathe()
        super().resume()

    def listen(self) -> None:
        screen.changed.clear()
        self.seen += player.look()

    def answer(self) -> Optional[Answer]:
        if self.before is None:
            return None
        printed = [line.strip() for line in (self.printed + limits.output).splitlines() if line.strip()]
        old = set(map(without_numbers, lines_of(self.before)))
        # The buttons of a dialog are no part of what it says.
        known = {thing.widget for thing in self.before}
        shown = [thing for thing in self.seen if thing.kind != "button" or thing.widget in known]
        lines = list(dict.fromkeys(lines_of(shown) + printed))
        looks = looks_of(self.seen) - looks_of(self.before) | ({"closed"} if not screen.windows else set())
        return Answer(lines, [line for line in lines if without_numbers(line) not in old], frozenset(looks))

    def surely(self, deed: Deed) -> Deed:
        count = len(self.errors)
        yield from deed
        self.sure_errors += self.errors[count:]

    def settle(self, symbol: str = "", seconds: float = MOMENT) -> Deed:
        """Lets the window act, and dismisses its dialogs. One that asks for a value gets `symbol`."""
        yield seconds
        for _ in range(MOST_DIALOGS):
            if self.before is not None:
                self.listen()
            things = [thing for thing in player.look() if thing.widget.window is screen.grab.window] if screen.grab else []
            field = next((thing for thing in things if thing.kind == "entry"), None)
            offer = next((thing for thing in things if thing.kind == "button" and thing.text.strip() == symbol), None)
            if things and things[0].dialog:
                player.close(things[0])
            elif symbol and field and things[0].widget.path != "." and not self.grid(things):
                player.fill(field, symbol)
                player.press_key(field, "Return")
                self.has_guessed = True
            elif symbol and offer and not self.grid(things):
                click(offer)
            else:
                return
            yield MOMENT

    def grid(self, things: Optional[list[player.Thing]] = None) -> Optional[Grid]:
        return find_grid(things or player.look(), self.symbols, self.shapes)

    def buttons(self) -> list[player.Thing]:
        """Those that bear the button's name, the likeliest first; or else any that may be it."""
        things = [thing for thing in reversed(player.look()) if thing.kind in (*BUTTONS, "canvas text")
                  or thing.kind == "label" and thing.widget.app.bindings.get(thing.widget.path)]
        named = [thing for thing in things if self.button.search(thing.text)]
        self.is_guessing = not any(thing.kind != "canvas text" for thing in named)
        others = [thing for thing in things if thing.kind == "button" and len(thing.text) > 1 and not LEAVES.search(thing.text)]
        found = sorted(named, key=lambda thing: thing.kind not in BUTTONS) if named else others
        self.button_count = len(found)
        return found

    def start(self, button: player.Thing, typed: str) -> Deed:
        """Gives a value to the settings that have none, then presses `button`. It is our fault if they do not suit."""
        settings = [thing for thing in player.look() if thing.kind in SETTINGS and thing.is_enabled]
        for thing in settings:
            others = [other for other in settings if is_same_setting(thing, other)]
            if thing.kind == "entry" and not thing.text:
                player.fill(thing, typed)
            elif others[:1] == [thing] and not any(other.is_selected for other in others):
                click(thing)
        click(button)
        count = len(self.errors)
        yield from self.settle(typed)
        self.sure_errors += [] if settings or self.has_guessed else self.errors[count:]

    def press_another(self, typed: str) -> Attempt:
        """Tries the next control that may start a game, with `typed` in the empty fields. False if none is left."""
        things = [thing for thing in player.look() if not screen.grab or thing.widget.window is screen.grab.window]
        untried = [thing for thing in things if thing.kind in (*BUTTONS, "canvas text") and thing.is_enabled
                   and thing.text.strip() not in {*self.pressed, *self.symbols, ""} and not LEAVES.search(thing.text)]
        if not untried and screen.grab and len(screen.windows) > 1:
            player.close(things[0])
        elif not untried or len(self.pressed) >= MOST_CONTROLS:
            return False
        else:
            fields = [thing for thing in things if thing.kind == "entry" and not thing.text]
            for field in fields if len(fields) <= 3 else ():
                player.fill(field, typed)
            # Settings come before the button that uses them, and one value of each is enough.
            control = min(untried, key=lambda thing: (thing.kind not in ("radiobutton", "choice") or thing.widget.family == "menu"))
            self.pressed |= {thing.text.strip() for thing in untried if is_same_setting(thing, control)} | {control.text.strip()}
            click(control)
        yield from self.settle(typed)
        return True

    def by_choosing(self, cell: Cell, symbol: str) -> Deed:
        """Types in a field, picks in a list, or else clicks."""
        choices = [thing for thing in player.look() if thing.kind == "choice" and thing.box == cell.thing.box
                   and thing.text.strip() == symbol] if cell.thing.kind in ("combobox", "menubutton") else []
        if choices:
            player.click(choices[0])
        elif cell.thing.kind in FIELDS:
            player.fill(cell.thing, symbol)
        else:
            click(cell.thing)
        yield from self.surely(self.settle(symbol))

    def by_right_click(self, cell: Cell, symbol: str) -> Deed:
        click(cell.thing, 3)
        yield from self.settle(symbol)

    def by_click_and_key(self, cell: Cell, symbol: str) -> Deed:
        click(cell.thing)
        yield from self.settle()
        player.press_key(cell.thing, keys.name_of(symbol[0]))
        yield from self.settle()

    def by_palette(self, cell: Cell, symbol: str) -> Deed:
        """A button that bears the symbol is pressed before the cell, and after, since either may be meant."""
        for target in (None, cell.thing, None):
            things = player.look()
            cells = {each.thing.widget for row in self.grid(things) or () for each in row}
            palette = [thing for thing in things if thing.kind in BUTTONS and thing.widget not in cells
                       and symbol in re.findall(r"\w+", thing.text)]
            for chosen in [target] if target else sorted(palette, key=lambda thing: len(thing.text))[:1]:
                click(chosen)
                yield from self.settle()

    def amiss(self, game: Rows, symbol: str) -> list[Cell]:
        """The cells that should hold `symbol`, and do not."""
        return [cell for row, wanted in zip(self.grid() or (), game) for cell, each in zip(row, wanted)
                if each == symbol != cell.symbol]

    def try_way(self, way: Way, game: Rows, symbol: str) -> Attempt:
        """True if it puts `symbol` in one more cell."""
        count = len(self.amiss(game, symbol))
        for _ in range(MOST_CLICKS):
            for cell in self.amiss(game, symbol)[:1]:
                yield from way(cell, symbol)
            if len(self.amiss(game, symbol)) < count:
                return True
        return False

    def fill(self, game: Rows) -> Attempt:
        """True once the cells show `game`. Each symbol may have its own way in, as with two mouse buttons."""
        for symbol in sorted(self.symbols):
            for way in (self.by_choosing, self.by_right_click, self.by_click_and_key, self.by_palette):
                if self.amiss(game, symbol) and (yield from self.try_way(way, game, symbol)):
                    for _ in range(MOST_CLICKS):
                        for cell in self.amiss(game, symbol):
                            yield from way(cell, symbol)
        grid = self.grid()
        return grid is not None and symbols_of(grid) == game

    def is_unplayable(self, game: Rows) -> Attempt:
        """True if no user could fill the cells: nothing listens to them, or they all change the same one."""
        cells = [cell for symbol in sorted(self.symbols) for cell in self.amiss(game, symbol)]
        changes = []
        for cell in cells[:MOST_CLICKS]:
            before = self.grid() or []
            yield from self.by_choosing(cell, "")
            changes.append([old.thing.box for old, new in zip(sum(before, []), sum(self.grid() or [], []))
                            if old.symbol != new.symbol])
        is_misled = len(changes) == MOST_CLICKS and len(changes[0]) == 1 and changes.count(changes[0]) == MOST_CLICKS
        self.is_deaf = is_misled or len(cells) >= MOST_CLICKS and all(is_dead_button(cell.thing) for cell in cells)
        return self.is_deaf

    def ask(self, deed: Callable[..., None], *arguments: object) -> Deed:
        """Does the deed that calls for an answer, and listens."""
        self.before = player.look()
        count = len(self.errors)
        try:
            deed(*arguments)
            yield from self.settle()
            for _ in range(3):
                yield PATIENCE / 3
                yield from self.settle()
        finally:
            self.sure_errors += self.errors[count:]


def is_dead_button(thing: player.Thing) -> bool:
    is_bound = any(thing.widget.app.bindings.get(tag) for tag in thing.widget.tags)
    return thing.kind == "button" and thing.is_enabled and not thing.widget.options["command"] and not is_bound


def is_same_setting(one: player.Thing, other: player.Thing) -> bool:
    if one.kind == other.kind == "radiobutton":
        return str(one.widget.options["variable"]) == str(other.widget.options["variable"])
    return one.kind == other.kind == "choice" and one.widget is other.widget and one.widget.family != "menu"
