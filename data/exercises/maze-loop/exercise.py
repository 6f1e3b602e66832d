# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 270
# level: terminale
# minutes: 30
# programme fr: Algorithmes sur les graphes : repérer la présence d'un cycle
# programme en: Graph algorithms: detecting a cycle
# file: boucle.py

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
def a_une_boucle(murs):
    ...

# --- PYODIDE:corr --- #
def explore(murs, case, parent, vues):
    """Venant de parent, retombe-t-on sur une case vue ?"""  # fr
    """Coming from parent, is a seen cell met again?"""  # en
    vues.add(case)
    for voisine in voisines(murs, case):
        if voisine != parent:
            if voisine in vues:
                return True
            if explore(murs, voisine, case, vues):
                return True
    return False


def a_une_boucle(murs):
    """Le labyrinthe a-t-il une boucle ?"""  # fr
    """Does the maze have a loop?"""  # en
    vues = set()
    # fr: Un parcours par zone.
    # en: One search for each area.
    for y in range(len(murs)):
        for x in range(len(murs[0])):
            if (x, y) not in vues:
                if explore(murs, (x, y), None, vues):
                    return True
    return False

# --- PYODIDE:tests --- #
exemple = [
    ["1010", "0110", "1110"],
    ["1001", "0101", "1101"],
]
assert a_une_boucle(exemple)
assert not a_une_boucle([["1011", "0011", "0111"]])

# --- PYODIDE:secrets --- #
assert not a_une_boucle([["1111"]])
assert a_une_boucle([["1110", "1010", "0110"], ["1101", "1001", "0101"]])

# --- MARELLE:function a_une_boucle --- #
# fr: Retomber sur une voisine déjà vue révèle une boucle. Mais une des voisines fait exception.
#     Laquelle ?
# en: Coming upon a neighbour already seen reveals a loop. But one of the neighbours is an
#     exception. Which?
# fr: Écris `explore(murs, case, parent, vues)`, où `parent` est la case d'où l'on vient. Elle
#     renvoie `True` si une autre voisine est déjà vue, ou si un appel récursif renvoie `True`.
# en: Write `explore(murs, case, parent, vues)`, where `parent` is the cell that you came from. It
#     returns `True` if another neighbour is already seen, or if a recursive call returns `True`.
# fr: Un parcours ne visite qu'une zone. Dans `a_une_boucle`, lance
#     `explore(murs, (x, y), None, vues)` depuis chaque case qui n'est pas encore dans `vues`.
# en: One search visits only one area. In `a_une_boucle`, start `explore(murs, (x, y), None, vues)`
#     from each cell that is not in `vues` yet.

# --- MARELLE:bug --- #
# fr: Une fonction qui voit des boucles partout passerait-elle tes tests ?
# en: Would a function that sees loops everywhere pass your tests?
# - if voisine != parent:
# + if True:

# --- MARELLE:bug --- #
# fr: Tes labyrinthes sont-ils tous d'un seul tenant ?
# en: Are your mazes all in one piece?
# - if (x, y) not in vues:
# + if (x, y) == (0, 0):

# --- MARELLE:bug --- #
# fr: La boucle passe-t-elle toujours par la première case de sa zone ?
# en: Does the loop always go through the first cell of its area?
# - if explore(murs, voisine, case, vues):
# + if explore(murs, voisine, case, vues) and False:

# --- MARELLE:bug --- #
# fr: As-tu un labyrinthe sans boucle, mais avec un carrefour ?
# en: Have you a maze with no loop, but with a junction?
def explore(murs, case, parent, vues):
    vues.add(case)
    for voisine in voisines(murs, case):
        if voisine != parent:
            if voisine in vues:
                return True
            return explore(murs, voisine, case, vues)
    return False

# --- MARELLE:cases --- #
def changed(murs, x, y, side, wall):
    """A copy of the maze, with the right (1) or bottom (3) side of a cell set to `wall`."""
    murs = [row[:] for row in murs]
    for cx, cy, k in (x, y, side), (x + (side == 1), y + (side == 3), side - 1):
        murs[cy][cx] = murs[cy][cx][:k] + wall + murs[cy][cx][k + 1 :]
    return murs


def toggled(murs, wall):
    """A copy with one more wall ("1") or one more passage ("0"), if there is room."""
    height, width = len(murs), len(murs[0])
    sides = [(x, y, 1) for y in range(height) for x in range(width - 1)]
    sides += [(x, y, 3) for y in range(height - 1) for x in range(width)]
    sides = [(x, y, side) for x, y, side in sides if murs[y][x][side] != wall]
    return changed(murs, *random.choice(sides), wall) if sides else murs


def cornered(rows, columns, x, y):
    """Walls everywhere, but for one loop of four cells from (x, y)."""
    murs = [["1111"] * columns for _ in range(rows)]
    murs[y][x : x + 2] = "1010", "0110"
    murs[y + 1][x : x + 2] = "1001", "0101"
    return murs


def ring(rows, columns):
    """Walls everywhere, but for one long loop along the border."""
    murs = [["1111"] * columns for _ in range(rows)]
    for y in 0, rows - 1:
        for x in range(columns - 1):
            murs = changed(murs, x, y, 1, "0")
    for x in 0, columns - 1:
        for y in range(rows - 1):
            murs = changed(murs, x, y, 3, "0")
    return murs


# The statement sets no speed, and a right answer may search anew from each passage. So no maze
# here has more than 144 cells.
mazes = [murs for murs, _, _ in stock("maze.small")[::2] + stock("maze.thin")]
for size in (2, 20), (20, 2), (12, 12):
    mazes += [ring(*size), toggled(ring(*size), "1")]
for murs in [murs for murs, _, _ in stock("maze.perfect")[::2] if len(murs) <= 8]:
    split = toggled(toggled(murs, "1"), "1")
    mazes += [murs, toggled(murs, "0"), split, toggled(split, "0")]
for rows, columns in (2, 5), (5, 2), (4, 4):
    mazes += [cornered(rows, columns, x, y) for y in range(rows - 1) for x in range(columns - 1)]
mazes += [cornered(2, 20, 18, 0), cornered(20, 2, 0, 18), cornered(12, 12, 10, 10)]
mazes.sort(key=lambda murs: len(murs) * len(murs[0]))

cases(
    a_une_boucle,
    mazes,
    shrink="maze",
    if_slow=(
        "Note chaque case avant d'explorer ses voisines, et n'y retourne jamais.",
        "Note each cell before you explore its neighbours, and never go back to it.",
    ),
)
