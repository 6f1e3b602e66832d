import random
from itertools import product

from statements.tools import answers, each, equals, holds

chance = random.Random(2)
STEPS = {"q": (-1, 0), "d": (1, 0), "z": (0, -1), "s": (0, 1)}


def cells(murs):
    return [(x, y) for y, row in enumerate(murs) for x in range(len(row))]


def drawn(width, height, loops, gaps=0):
    """A tree, with this share of its passages closed, and this share of the other walls opened."""
    area = {cell: {cell} for cell in product(range(width), range(height))}
    pairs = [((x, y), other) for x, y in area for other in ((x + 1, y), (x, y + 1)) if other in area]
    opened = set()
    for a, b in chance.sample(pairs, len(pairs)):
        if chance.random() < (loops if b in area[a] else 1 - gaps):
            opened |= {(a, b), (b, a)}
        joined = area[a] | area[b]
        area.update(dict.fromkeys(joined, joined))
    return [["".join("10"[((x, y), (x + dx, y + dy)) in opened] for dx, dy in STEPS.values()) for x in range(width)]
            for y in range(height)]


def step(murs, cell, letter):
    (x, y), (dx, dy) = cell, STEPS[letter]
    return (x + dx, y + dy) if murs[y][x]["qdzs".index(letter)] == "0" else cell


def around(murs, cell):
    return sorted({step(murs, cell, letter) for letter in STEPS} - {cell})


def follow(murs, cell, letters):
    hits = 0
    for letter in letters:
        hits += step(murs, cell, letter) == cell
        cell = step(murs, cell, letter)
    return cell, hits


def distances(murs, start):
    found, ring, distance = {}, {start}, 0
    while ring:
        found.update(dict.fromkeys(ring, distance))
        ring, distance = {other for cell in ring for other in around(murs, cell)} - set(found), distance + 1
    return found


def has_loop(murs):
    """A forest has as many passages as cells, less one for each tree."""
    left, areas = set(cells(murs)), 0
    while left:
        left, areas = left - set(distances(murs, min(left))), areas + 1
    return sum(len(around(murs, cell)) for cell in cells(murs)) // 2 > len(cells(murs)) - areas


def is_shortest(route, murs, start, end):
    if end not in distances(murs, start):
        return route is None
    return len(route) == distances(murs, start)[end] and follow(murs, start, route) == (end, 0)


def in_any_order(name, cases, right):
    return holds(name, cases, lambda found, *arguments: sorted(map(tuple, found)) == sorted(right(*arguments)))


SMALL = [drawn(*size, loops, gaps) for size in ((2, 2), (3, 2), (2, 4), (4, 4), (6, 5), (1, 28), (28, 1), (14, 2), (2, 14))
         for loops, gaps in ((0, 0), (0, 0.2), (0.1, 0.2), (0.3, 0), (0.6, 0.1))]
RING = [["1010", *["0011"] * 23, "0110"], ["1001", *["0011"] * 23, "0101"]]
MAZES = SMALL + [RING] + [drawn(12, 12, loops) for loops in (0, 0.02, 0.2, 0.3, 0.5)] + [drawn(15, 15, 1)]
STARTS = [(murs, cell) for murs in MAZES for cell in ((0, 0), chance.choice(cells(murs)))]
ENDS = [(murs, cell, cells(murs)[-1]) for murs, cell in STARTS if cell != cells(murs)[-1]]
ROUTES = [(*start, "".join(chance.choices("zqsd", k=length))) for start in STARTS for length in (3, 70)]

STATEMENTS = {
    "maze-neighbours": {
        "voisines": in_any_order("voisines", STARTS, around),
        "impasses": in_any_order("impasses", each(MAZES), lambda murs: [c for c in cells(murs) if len(around(murs, c)) == 1])},
    "maze-follow": {
        "pas": equals("pas", [(*start, letter) for start in STARTS for letter in STEPS], step),
        "suit": equals("suit", ROUTES, follow)},
    "maze-graph": {
        "graphe": holds("graphe", each(MAZES), lambda graph, murs: {cell: sorted(graph[cell]) for cell in graph} == {
            cell: around(murs, cell) for cell in cells(murs)}),
        "matrice": equals("matrice", each(SMALL), lambda murs: [
            [int(b in around(murs, a)) for b in cells(murs)] for a in cells(murs)])},
    "maze-reachable": {"accessibles": in_any_order("accessibles", STARTS, distances)},
    "maze-loop": {"a_une_boucle": answers("a_une_boucle", each(MAZES), has_loop)},
    "maze-distances": {"distances": equals("distances", STARTS, distances)},
    "maze": {"plus_court_chemin": holds("plus_court_chemin", ENDS, is_shortest, seconds=1)},
}
