import copy
import random
from itertools import combinations, groupby, product

from statements.tools import answers, each, equals, without

chance = random.Random(1)


def columns(g):
    return [list(column) for column in zip(*g)]


def has_triple(line):
    return any(cell and len(list(run)) > 2 for cell, run in groupby(line))


def may_be_finished(line):
    return not has_triple(line) and 2 * max(line.count("0"), line.count("1")) <= len(line)


def has_twins(lines):
    return any(a == b and "" not in a for a, b in combinations(lines, 2))


def is_possible(g):
    return all(all(map(may_be_finished, lines)) and not has_twins(lines) for lines in (g, columns(g)))


def blanks(g):
    return [(i, j) for i, j in product(range(len(g)), repeat=2) if not g[i][j]]


def put(g, i, j, cell):
    return [row[:j] + [cell] + row[j + 1:] if rank == i else row[:] for rank, row in enumerate(g)]


def fits(g, i, j, digit):
    g = put(g, i, j, digit)
    return may_be_finished(g[i]) and may_be_finished([row[j] for row in g])


def forced(g):
    for i, j in blanks(g):
        digits = [digit for digit in "01" if fits(g, i, j, digit)]
        if len(digits) == 1:
            return forced(put(g, i, j, digits[0]))
    return g


def solutions(g, rows=()):
    if len(rows) == len(g):
        yield list(rows)
        return
    for row in ROWS[len(g)]:
        if all(cell in ("", digit) for cell, digit in zip(g[len(rows)], row)):
            if is_possible([*rows, row, *g[len(rows) + 1:]]):
                yield from solutions(g, (*rows, row))


def balanced(side):
    """Right rows and balanced columns: only a twin or a triple in a column can be wrong."""
    rows = chance.choices(ROWS[side], k=side // 2)
    return chance.sample(rows + [["10"[int(cell)] for cell in row] for row in rows], side)


def emptied(g, share):
    return [["" if chance.random() < share else cell for cell in row] for row in g]


ROWS = {side: [list(row) for row in product("01", repeat=side) if may_be_finished(row)] for side in (4, 6, 8)}
LINES = [list(line) for line in product(["0", "1", ""], repeat=6)] + [
    chance.choices(["0", "1", ""], k=size) for size in (4, 8, 12, 16) for _ in range(80)]
FULL = [balanced(side) for side in (4, 6, 8) for _ in range(120)]
WON = [g for g in FULL if is_possible(g)]
FULL += [chance.sample(ROWS[side], side) for side in (4, 6) for _ in range(60)]
GRIDS = FULL + [columns(g) for g in FULL] + [emptied(g, share) for g in FULL[::3] for share in (0.05, 0.5)]
PUZZLES = [emptied(g, share) for g in WON[::3] for share in (0.4, 0.6)]
# It takes 13 passes in reading order.
CHAIN = [[cell.strip(".") for cell in row] for row in "..01.. 10...1 ....0. 01001. 10.1.0 0110..".split()]


def check_filling(module):
    for puzzle in PUZZLES + [CHAIN, [row[::-1] for row in CHAIN[::-1]]]:
        g, filled = copy.deepcopy(puzzle), forced(puzzle)
        assert module.remplit(g) == len(blanks(puzzle)) - len(blanks(filled)) and g == filled


def check_solving(module):
    small = [g for g in PUZZLES if len(g) < 8]
    for puzzle in filter(is_possible, small + [put(g, *blanks(g)[-1], digit) for g in small for digit in "01" if blanks(g)]):
        found, g = list(solutions(puzzle)), copy.deepcopy(puzzle)
        if len(found) < 2:
            assert bool(module.resout(g)) == bool(found) and g == (found or [puzzle])[0]


STATEMENTS = {
    "binero-line": {
        "compte": without("count", equals("compte", list(product(LINES, "01")), list.count)),
        "a_un_triplet": answers("a_un_triplet", each(LINES), has_triple),
        "ligne_possible": answers("ligne_possible", each(LINES), may_be_finished)},
    "binero-mend": {
        "colonne": equals("colonne", list(product(PUZZLES, range(4))), lambda g, j: columns(g)[j]),
        "a_un_doublon": answers("a_un_doublon", each(GRIDS), has_twins),
        "grille_possible": answers("grille_possible", each(GRIDS), is_possible)},
    "binero": {
        "transpose": equals("transpose", each(PUZZLES), columns),
        "verifie_consecutif": answers("verifie_consecutif", each(LINES), lambda line: not has_triple(line)),
        "verifie_parite": answers("verifie_parite", each(LINES), lambda line: line.count("0") == line.count("1")),
        "verifie_identique": answers("verifie_identique", each(FULL), lambda rows: not has_twins(rows)),
        "grille_complete": answers("grille_complete", each(GRIDS), lambda g: not blanks(g)),
        "verifie_grille": answers("verifie_grille", each(GRIDS), lambda g: not blanks(g) and is_possible(g))},
    "binero-forced": {
        "convient": answers("convient", [(g, *cell, digit) for g in PUZZLES for cell in blanks(g)[::4] for digit in "01"], fits),
        "remplit": check_filling},
    "binero-backtracking": {
        "case_vide": equals("case_vide", each(GRIDS), lambda g: next(iter(blanks(g)), None)),
        "resout": check_solving},
}
