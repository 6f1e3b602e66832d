"""The three papers for the practical test."""

import itertools
import random
import re
from fractions import Fraction

from statements.tools import each, equals, holds

chance = random.Random(26)

ROWS = [list(row) for row in itertools.product(["", "0", "1"], repeat=6)] + [[""] * n + ["1"] for n in range(26)] + [[""] * 26]
GRIDS = [[chance.choices(["", "0", "1"], k=n) for _ in range(n)] for n in (2, 4, 6, 8) for _ in range(10)]


def text_of(row):
    return re.sub(r"\.+", lambda run: chr(96 + len(run[0])), "".join(cell or "." for cell in row))


def undoes(module):
    from outils import Pile, joue

    for count, n in itertools.product(range(9), range(11)):
        grid, stack, states = [[""] * 4 for _ in range(4)], Pile(), []
        for _ in range(count):
            states.append(repr(grid))
            joue(grid, stack, chance.randrange(2), chance.randrange(1, 3), chance.choice("01"))
        states.append(repr(grid))
        assert module.annule(grid, stack, n) == min(n, count)
        assert repr(grid) == states[max(count - n, 0)] and len(stack._elements) == max(count - n, 0)


def some_routes(count):
    """The routes of a tree's rooms, which in sorted order are from right to left."""
    routes = [""]
    while len(routes) < count:
        routes = sorted({*routes, chance.choice(routes) + chance.choice("GD")})
    return routes


TREES = [some_routes(count) for count in range(1, 25) for _ in range(3)] + [["G" * n for n in range(20)]]


def on_trees(is_right):
    """A room is named after its route, and has a star for each `G` of it."""
    def check(module):
        from outils import Salle

        def room(routes, at):
            return Salle(f"s{at}", at.count("G"), room(routes, at + "G"), room(routes, at + "D")) if at in routes else None

        assert all(is_right(module, room(routes, ""), routes) for routes in TREES)

    return check


def tried(routes):
    return [route + more for route in routes for more in ("", "G", "D", "GD", "DG")]


TABLES = [[{"joueur": chance.choice(["Al", "Ali", "Bo"]), "grille": chance.choice("xyz"), "fromages": chance.choice([0, 1, 10]),
            "secondes": chance.choice([5, 30, 5000])} for _ in range(count)] for count in range(12) for _ in range(20)]
SCORES = [(list(scores), score) for n in range(7) for scores in itertools.combinations_with_replacement([6, 4, 2], n)
          for score in range(8)]


def is_the_mean(result, games, player):
    own = [game["fromages"] for game in games if game["joueur"] == player]
    return abs(result - Fraction(sum(own), len(own))) < 1e-9 if own else result is None


def holders(games):
    ranked = sorted(enumerate(games), key=lambda each: (each[1]["fromages"], -each[1]["secondes"], -each[0]))
    return {game["grille"]: game["joueur"] for _, game in ranked}


def ranks(module):
    class Counted(int):
        looks = 0

        def look(self):
            Counted.looks += 1
            return int(self)

        def __gt__(self, other):
            return self.look() > other

        def __lt__(self, other):
            return self.look() < other

        def __ge__(self, other):
            return self.look() >= other

        def __le__(self, other):
            return self.look() <= other

    equals("rang", SCORES, lambda scores, score: 1 + sum(other > score for other in scores))(module)
    assert module.rang([Counted(n) for n in range(1000, 0, -1)], 400) == 601 and Counted.looks < 50


STATEMENTS = {
    "binero-bac": {
        "cases_libres": equals("cases_libres", each(GRIDS),
                               lambda grid: [divmod(k, len(grid)) for k, cell in enumerate(sum(grid, [])) if not cell]),
        "decompresse": holds("decompresse", each(map(text_of, ROWS)),
                             lambda row, text: set(row) <= {"", "0", "1"} and text_of(row) == text),
        "annule": undoes,
        "compresse": equals("compresse", each(ROWS), text_of)},
    "maze-bac": {
        "total_etoiles": on_trees(lambda module, root, routes: module.total_etoiles(root) == "".join(routes).count("G")),
        "salle_atteinte": on_trees(lambda module, root, routes: all(
            module.salle_atteinte(root, route) == (f"s{route}" if route in routes else None) for route in tried(routes))),
        "route_vers": on_trees(lambda module, root, routes: all(
            module.route_vers(root, f"s{route}") == (route if route in routes else None) for route in tried(routes))),
        "culs_de_sac": on_trees(lambda module, root, routes: module.culs_de_sac(root) == [
            f"s{route}" for route in reversed(routes) if not {route + "G", route + "D"} & set(routes)])},
    "cheese-bac": {
        "moyenne": holds("moyenne", [(games, player) for games in TABLES for player in ("Al", "Ali")], is_the_mean),
        "records": equals("records", each(TABLES), holders),
        "rang": ranks},
}
