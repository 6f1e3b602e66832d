"""The two consoles are played on a map that the check chooses, so that it knows all that must be shown."""

import contextlib
import io
import re
from unittest.mock import patch

from statements.maze import cells, chance, drawn, step
from statements.tools import as_lists

LETTERS = {**{letter: letter for letter in "zqsd"}, "h": "z", "g": "q", "b": "s"}
# From 0,0: right, down, left.
HOOK = (("1011", "0110"), ("1011", "0101"))


def shown(function, *arguments, typed=()):
    screen, lines = io.StringIO(), iter(typed)
    with contextlib.redirect_stdout(screen), patch("builtins.input", lambda prompt="": next(lines)):
        with contextlib.suppress(SystemExit):
            function(*arguments)
    return screen.getvalue()


def picture(side, marks):
    return [[marks.get((x, y), "*") for x in range(side)] for y in range(side)]


def check_creation(module):
    for side in (2, 5, 15):
        for wanted in ([1, 0], [0, side - 1], [], [side, 0], [0, side], [1], [0, 0, 0]):
            grid, murs, (x, y), *ends = as_lists(module.creation_grille_joueur(side, wanted[:]))
            assert len(murs) == side and (wanted not in ([1, 0], [0, side - 1]) or [x, y] == wanted)
            assert (x, y) in cells(murs) and (not ends or ends[0] == [x, y] != ends[1])
            assert grid == picture(side, {(x, y): "O", **{tuple(end): "S" for end in ends[1:]}})


def games():
    """Lines that are too short to win."""
    for _ in range(150):
        yield drawn(6, 6, 0.5), "".join(chance.choices("zqsdhgb x", k=chance.randint(1, 8)))


def check_stars(module):
    for murs, line in games():
        path, hits = [(1, 0)], 2
        for letter in filter(LETTERS.get, line):
            path.append(step(murs, path[-1], LETTERS[letter]))
            hits += path[-1] == path[-2]
        grid = picture(6, {**dict.fromkeys(path, " "), path[-1]: "O"})
        result = module.action(line, picture(6, {(1, 0): "O"}), murs, [1, 0], 0, 2)
        assert as_lists(result) == [grid, list(path[-1]), len(set(path)) - 1, hits]


def check_exit(module):
    for murs, line in games():
        cell, hits = (1, 0), 2
        for letter in filter(LETTERS.get, line):
            is_hit = step(murs, cell, LETTERS[letter]) == cell
            cell, hits = (1, 0) if is_hit else step(murs, cell, LETTERS[letter]), hits + is_hit
        result = module.action(line, picture(6, {(1, 0): "O", (5, 5): "S"}), murs, [1, 0], [1, 0], [5, 5], 2)
        assert as_lists(result) == [picture(6, {cell: "O", (5, 5): "S"}), list(cell), hits]


def display_of(*counters):
    def check(module):
        grid = picture(3, {(2, 1): "O"})
        top, *lines, bottom = shown(module.affichage, grid, *counters).splitlines()
        assert top[0] == bottom[0] == "=" and lines[:3] == list(map(str, grid))
        assert [int(line.split(":")[1]) for line in lines[3:]] == list(counters)

    return check


def words(text):
    return set(re.findall(r"[^\W\d]{2,}|[^\w\x00-\x7f]", text))


def play_of(*ends):
    def check(module):
        def start(position):
            return shown(module.play, typed=["1", "seize", "16", "12", position, "", "exit"])

        assert str(picture(12, {(11, 0): "O"})[0]) in start("(11, 0)").replace("S", "*")
        assert all(words(start(position)) - words(start("1,1")) for position in ("12,0", "0,12", "3", "1,1,1"))

        def play(*moves):
            grid = picture(2, {(0, 0): "O", **{tuple(end): "S" for end in ends[1:]}})
            with patch.object(module, "creation_grille_joueur", lambda *_: [grid, HOOK, [0, 0], *ends]):
                return shown(module.play, typed=["2", "", *moves])

        assert words(play("z", "exit")) - words(play("d", "exit"))
        assert play("d", "z", "exit").count("['O', '*']") == (2 if ends else 1)
        game = play(*"zzzzzDsq")
        assert game.count("\n['") == 2 * 8
        ending = game.rpartition("=")[2]
        assert {"5"} | (set() if ends else {"3"}) <= set(re.findall(r"\d+", ending)) and "3 mur" not in ending

    return check


STATEMENTS = {
    "maze-stars": {"creation_grille_joueur": check_creation, "action": check_stars, "affichage": display_of(4, 7), "play": play_of()},
    "maze-exit": {"creation_grille_joueur": check_creation, "action": check_exit, "affichage": display_of(7), "play": play_of([0, 0], [0, 1])},
}
