# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 260
# level: terminale
# minutes: 20
# programme fr: Algorithmes sur les graphes : parcours en profondeur d'abord
# programme en: Graph algorithms: depth-first search
# file: accessibles.py

# --- PYODIDE:env --- #
exemple = [
    ["1010", "0110", "1110"],
    ["1001", "0101", "1101"],
]


def voisines(murs, case):
    """Les cases à un pas de celle-ci."""  # fr
    """The cells one step from this one."""  # en
    x, y = case
    autour = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [autour[k] for k in range(4) if murs[y][x][k] == "0"]

# --- PYODIDE:code --- #
def accessibles(murs, depart):
    ...

# --- PYODIDE:corr --- #
def explore(murs, case, vues):
    """Ajoute à vues la case, et tout ce qu'elle ouvre."""  # fr
    """Adds to vues the cell, and all that it leads to."""  # en
    vues.append(case)
    for voisine in voisines(murs, case):
        if voisine not in vues:
            explore(murs, voisine, vues)


def accessibles(murs, depart):
    """Les cases que l'on peut atteindre depuis depart."""  # fr
    """The cells that can be reached from depart."""  # en
    vues = []
    explore(murs, depart, vues)
    return vues

# --- PYODIDE:tests --- #
exemple = [
    ["1010", "0110", "1110"],
    ["1001", "0101", "1101"],
]
assert sorted(accessibles(exemple, (2, 0))) == [(2, 0), (2, 1)]
assert len(accessibles(exemple, (0, 0))) == 4

# --- PYODIDE:secrets --- #
assert sorted(accessibles([["1111", "1111"]], (1, 0))) == [(1, 0)]
assert len(accessibles([["1011", "0011", "0111"]], (1, 0))) == 3

# --- MARELLE:function accessibles --- #
# fr: Pour explorer une case, note-la d'abord. Explore ensuite chacune de ses voisines qui n'est pas
#     encore notée.
# en: To explore a cell, first note it. Then explore each of its neighbours that is not noted yet.
# fr: Écris une seconde fonction, `explore(murs, case, vues)`. Tous ses appels se partagent la même
#     liste `vues`.
# en: Write a second function, `explore(murs, case, vues)`. All its calls share the same list
#     `vues`.
# fr: `explore` ajoute `case` à `vues`. Puis elle s'appelle pour chaque `voisine not in vues`, sans
#     `return` dans la boucle. `accessibles` crée une liste vide, lance `explore` sur `depart`, et
#     renvoie la liste.
# en: `explore` adds `case` to `vues`. Then it calls itself for each `voisine not in vues`, with no
#     `return` in the loop. `accessibles` makes an empty list, starts `explore` on `depart`, and
#     returns the list.

# --- MARELLE:bug --- #
# fr: Tes labyrinthes obligent-ils parfois à revenir sur ses pas ?
# en: Do your mazes ever force the search to step back?
# - explore(murs, voisine, vues)
# + return explore(murs, voisine, vues)

# --- MARELLE:bug --- #
# fr: Et si deux chemins mènent à la même case ?
# en: What if two ways lead to the same cell?
def accessibles(murs, depart):
    vues = []
    pile = [depart]
    while pile:
        case = pile.pop()
        vues.append(case)
        for voisine in voisines(murs, case):
            if voisine not in vues:
                pile.append(voisine)
    return vues

# --- MARELLE:bug --- #
# fr: Un appel ne doit rien garder de l'appel précédent.
# en: A call must keep nothing from the call before.
def accessibles(murs, depart, vues=[]):
    explore(murs, depart, vues)
    return vues

# --- MARELLE:bug --- #
# fr: Et si l'on ne peut aller nulle part ?
# en: What if there is nowhere to go?
def accessibles(murs, depart):
    vues = []
    for voisine in voisines(murs, depart):
        if voisine not in vues:
            explore(murs, voisine, vues)
    return vues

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


def same_cells(answer, murs, depart):
    def missing(cell):
        return f"Il manque la case {cell}, qui est accessible.", f"The cell {cell} can be reached, but is missing."

    def extra(cell):
        return f"La case {cell} n'est pas accessible.", f"The cell {cell} cannot be reached."

    return compare(answer, accessibles(murs, depart), missing, extra)

# --- MARELLE:cases --- #
mazes = stock("maze.small") + stock("maze.thin") + stock("maze.perfect")[::4] + stock("maze.large")[:11]

cases(
    accessibles,
    [(murs, depart) for murs, depart, _ in mazes],
    judge=same_cells,
    shrink="maze",
    if_slow=(
        "Note chaque case avant d'explorer ses voisines, et n'y retourne jamais.",
        "Note each cell before you explore its neighbours, and never go back to it.",
    ),
)
