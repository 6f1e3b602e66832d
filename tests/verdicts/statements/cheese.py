import math
import random
import sys
import tracemalloc
from functools import cache
from itertools import product

from statements.tools import as_lists, each, equals, holds

chance = random.Random(3)


def drawn(rows, columns, values=(0, 0, 1)):
    return [[chance.choice(values) if i + j else 0 for j in range(columns)] for i in range(rows)]


def moves(g, i, j):
    return [(a, b) for a, b in ((i, j + 1), (i + 1, j)) if a < len(g) and b < len(g[0])]


def best(g, choose=max, greedy=False):
    @cache
    def onwards(i, j):
        cells = moves(g, i, j)
        if greedy:
            cells = [(a, b) for a, b in cells if all(g[a][b] >= g[c][d] for c, d in cells)]
        return g[i][j] + choose((onwards(*cell) for cell in cells), default=0)

    return onwards(0, 0)


def best_to(g, i, j):
    return best([row[:j] for row in g[:i]])


def table(g):
    return [[best_to(g, i + 1, j + 1) for j in range(len(g[0]))] for i in range(len(g))]


def eaten(g, path):
    return sum(g[i - 1][j - 1] for i, j in path)


def greedy_path(g):
    path = [(0, 0)]
    while moves(g, *path[-1]):
        path.append(max(moves(g, *path[-1]), key=lambda cell: g[cell[0]][cell[1]]))
    return [(i + 1, j + 1) for i, j in path]


def is_best_path(path, g):
    steps = sorted((i - a, j - b) for (a, b), (i, j) in zip(path, path[1:]))
    is_path = tuple(path[0]) == (1, 1) and steps == [(0, 1)] * (len(g[0]) - 1) + [(1, 0)] * (len(g) - 1)
    return is_path and eaten(g, path) == best(g)


def is_trap(g):
    return g[0][0] == 0 and {cell for row in g for cell in row} == {0, 1} and best(g, greedy=True) < best(g)


def pyramid_score(pyramid):
    @cache
    def onwards(i, j):
        return pyramid[i][j] + max(onwards(i + 1, j), onwards(i + 1, j + 1)) if i < len(pyramid) else 0

    return onwards(0, 0)


SMALL = [drawn(*size) for size in product(range(1, 5), repeat=2) for _ in range(4)]
MIDDLE = SMALL + [drawn(*size) for size in ((1, 11), (11, 1), (1, 30), (30, 1), (2, 22), (22, 2), (6, 6), (7, 5)) for _ in range(3)]
GRIDS = MIDDLE + [drawn(20, 20) for _ in range(4)] + [drawn(20, 20, [0])]
TOLLS = [drawn(len(g), len(g[0]), range(least, 10)) for g in GRIDS for least in (0, 7)] + GRIDS[-1:]
PYRAMIDS = [[chance.choices(values, k=k + 1) for k in range(levels)] for levels in (*range(1, 14), 40) for values in (range(10), [0])]
CORNERS = [(g, len(g), len(g[0])) for g in SMALL + [drawn(1, 9), drawn(9, 1)]] + [(g, 2, 3) for g in SMALL[-4:]]
check_score = equals("score_optimal", each(GRIDS), best, seconds=1)
check_path = holds("chemin_optimal", each(GRIDS), is_best_path, seconds=1)


def check_memo(module):
    for g in SMALL[-8:] + [drawn(4, 4, [0])]:
        memo = {}
        assert module.meilleur(g, 4, 3, memo) == best_to(g, 4, 3) == memo[4, 3]
        assert module.meilleur(g, 2, 2, {(2, 2): 77}) == 77 and module.meilleur([[0, 1], [1, 1]], 2, 2, {(2, 2): 0}) == 0


def check_memory(module):
    check_score(module)
    g = drawn(120, 100)
    tracemalloc.start()
    module.score_optimal(g)
    assert tracemalloc.get_traced_memory()[1] < 10 * sys.getsizeof(g[0])


def on_games(is_right):
    """Each game is solved twice, as when its player starts again."""
    def check(module):
        for g in (drawn(*size) for size in ((5, 5), (5, 18), (18, 5), (9, 9)) for _ in range(3)):
            game = module.GridLogic(len(g), len(g[0]))
            game.grid = [row[:] for row in g]
            assert is_right(game, g) and is_right(game, g)

    return check


def scores(game, g):
    game.compute_optimal_score_dp()
    return game.max_score == best(g) and [row[-len(g[0]):] for row in as_lists(game.dp_table)[-len(g):]] == table(g)


def finds_path(game, g):
    game.compute_optimal_score_dp()
    game.compute_optimal_path_dp()
    return is_best_path(game.optimal_path, g)


def makes_trap(game, g):
    game.generate_strategic_grid()
    return is_trap(game.grid) and list(map(len, game.grid)) == list(map(len, g))


STATEMENTS = {
    "cheese-score": {"score": equals("score", [(g, greedy_path(drawn(len(g), len(g[0])))) for g in GRIDS], eaten)},
    "cheese-greedy": {
        "glouton": equals("glouton", each(GRIDS), greedy_path),
        "piege": holds("piege", [()], lambda g: is_trap(g) and max(len(g), len(g[0])) <= 8)},
    "cheese-recursion": {
        "nombre_chemins": equals("nombre_chemins", list(product(range(1, 8), repeat=2)), lambda i, j: math.comb(i + j - 2, i - 1)),
        "meilleur": equals("meilleur", CORNERS, best_to)},
    "cheese-memo": {"meilleur": check_memo, "score_optimal": check_score},
    "cheese-table": {"tableau": equals("tableau", each(MIDDLE + GRIDS[-2:]), table, seconds=1)},
    "cheese-path": {"chemin_optimal": check_path},
    "cheese": {"score_optimal": check_score, "chemin_optimal": check_path},
    "cheese-row": {"score_optimal": check_memory},
    "cheese-weights": {"cout_minimal": equals("cout_minimal", each(TOLLS), lambda g: best(g, min), seconds=1)},
    "cheese-pyramid": {"score_pyramide": equals("score_pyramide", each(PYRAMIDS), pyramid_score, seconds=1)},
    "cheese-class": {
        "ExisteFromage": on_games(lambda game, g: all(
            game.ExisteFromage(i + 1, j + 1) == cell for i, row in enumerate(g) for j, cell in enumerate(row))),
        "compute_optimal_score_dp": on_games(scores),
        "compute_optimal_path_dp": on_games(finds_path),
        "generate_strategic_grid": on_games(makes_trap),
        "get_complexity_analysis": on_games(lambda game, g: "(" in game.get_complexity_analysis())},
}
