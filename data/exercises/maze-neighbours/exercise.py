# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 210
# level: première
# minutes: 20
# programme fr: Tableau indexé : tableaux de tableaux
# programme en: Indexed arrays: arrays of arrays
# file: voisines.py

# --- PYODIDE:env --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]

# --- PYODIDE:code --- #
def voisines(murs, case):
    ...


def impasses(murs):
    ...

# --- PYODIDE:corr --- #
def voisines(murs, case):
    """Les cases à un pas de celle-ci."""  # fr
    """The cells one step from this one."""  # en
    x, y = case
    cotes = murs[y][x]
    liste = []
    if cotes[0] == "0":
        liste.append((x - 1, y))
    if cotes[1] == "0":
        liste.append((x + 1, y))
    if cotes[2] == "0":
        liste.append((x, y - 1))
    if cotes[3] == "0":
        liste.append((x, y + 1))
    return liste


def impasses(murs):
    """Les cases qui ont une seule voisine."""  # fr
    """The cells with a single neighbour."""  # en
    liste = []
    for y in range(len(murs)):
        for x in range(len(murs[0])):
            if len(voisines(murs, (x, y))) == 1:
                liste.append((x, y))
    return liste

# --- PYODIDE:tests --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]
assert sorted(voisines(exemple, (0, 0))) == [(0, 1)]
assert sorted(voisines(exemple, (1, 0))) == [(1, 1), (2, 0)]
assert sorted(impasses(exemple)) == [(0, 0), (2, 1)]

# --- PYODIDE:secrets --- #
assert len(voisines([["1111"]], (0, 0))) == 0
assert len(impasses([["1111"]])) == 0

# --- MARELLE:function voisines --- #
# fr: `x, y = case` sépare les coordonnées. Que dit chacun des quatre caractères de `murs[y][x]` ?
# en: `x, y = case` splits the coordinates. What does each of the four characters of `murs[y][x]`
#     say?
# fr: Pars d'une liste vide, et ajoute une case pour chaque côté ouvert. Monter, c'est diminuer y.
# en: Start from an empty list, and add a cell for each open side. Going up makes y smaller.
# fr: Si `murs[y][x][0] == "0"`, la gauche est ouverte : ajoute `(x - 1, y)`. Écris un `if` de ce
#     genre pour chaque côté, sans `elif`.
# en: If `murs[y][x][0] == "0"`, the left is open: add `(x - 1, y)`. Write one such `if` for each
#     side, and no `elif`.

# --- MARELLE:function impasses --- #
# fr: Regarde toutes les cases, l'une après l'autre. Ta fonction `voisines` fait le reste.
# en: Look at all the cells, one after the other. Your function `voisines` does the rest.
# fr: Il y a `len(murs)` lignes et `len(murs[0])` colonnes. Jusqu'où va x ? Et y ?
# en: There are `len(murs)` rows and `len(murs[0])` columns. How far does x go? And y?
# fr: Dans deux boucles, sur y puis sur x, garde `(x, y)` si `len(voisines(murs, (x, y))) == 1`.
# en: Inside two loops, over y and then x, keep `(x, y)` if `len(voisines(murs, (x, y))) == 1`.

# --- MARELLE:bug --- #
# fr: x et y sont-ils toujours égaux dans tes tests ?
# en: Are x and y always equal in your tests?
# - cotes = murs[y][x]
# + cotes = murs[x][y]

# --- MARELLE:bug --- #
# fr: Tes tests passent-ils par les quatre directions ?
# en: Do your tests go in all four directions?
# - (x, y - 1)
# + (x, y + 1)

# --- MARELLE:bug --- #
# fr: As-tu essayé une case au milieu d'un couloir tout droit ?
# en: Have you tried a cell in the middle of a straight corridor?
# - if cotes[1] == "0":
# + elif cotes[1] == "0":

# --- MARELLE:bug --- #
# fr: Tous tes labyrinthes sont-ils carrés ?
# en: Are all your mazes square?
# - range(len(murs[0]))
# + range(len(murs))

# --- MARELLE:bug --- #
# fr: Une case peut avoir encore moins de voisines qu'une impasse.
# en: A cell may have even fewer neighbours than a dead end.
# - == 1:
# + <= 1:

# --- MARELLE:judges --- #
def compare(answer, expected, missing, extra):
    """None if `answer` has the expected cells in any order, else a sentence on one of them."""
    cells = [(x, y) for x, y in answer]
    for cell in cells:
        if cell not in expected:
            return extra(cell)
        if cells.count(cell) > 1:
            return f"La case {cell} y est plusieurs fois.", f"The cell {cell} is there more than once."
    for cell in expected:
        if cell not in cells:
            return missing(cell)


def same_neighbours(answer, murs, case):
    def missing(cell):
        return f"Il manque la voisine {cell}.", f"The neighbour {cell} is missing."

    def extra(cell):
        return f"On ne peut pas aller en {cell} en un pas.", f"The cell {cell} cannot be reached in one step."

    return compare(answer, voisines(murs, case), missing, extra)


def same_dead_ends(answer, murs):
    def missing(cell):
        return f"Il manque l'impasse {cell}.", f"The dead end {cell} is missing."

    def extra(cell):
        return f"La case {cell} n'est pas une impasse.", f"The cell {cell} is not a dead end."

    return compare(answer, impasses(murs), missing, extra)

# --- MARELLE:cases --- #
mazes = stock("maze.small") + stock("maze.thin") + stock("maze.large")[:6]

cells = [(exemple, (1, 0))] + [(murs, case) for murs, *ends in mazes for case in ends]
cases(voisines, cells, judge=same_neighbours, shrink="maze")
cases(impasses, [murs for murs, _, _ in mazes], judge=same_dead_ends, shrink="maze")
