# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: complete
# order: 150
# level: première
# minutes: 25
# programme fr: Constructions élémentaires : boucles non bornées
# programme en: Basic constructs: unbounded loops
# file: cases_forcees.py

# --- PYODIDE:env --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]


def colonne(g, j):
    """Les cases de la colonne j, de haut en bas."""  # fr
    """The cells of column j, from top to bottom."""  # en
    return [ligne[j] for ligne in g]


def ligne_possible(ligne):
    """Ni triplet, ni chiffre en trop."""  # fr
    """No three in a row, and no digit in excess."""  # en
    texte = "".join([case or "." for case in ligne])
    if "000" in texte or "111" in texte:
        return False
    return max(texte.count("0"), texte.count("1")) <= len(ligne) // 2

# --- PYODIDE:code --- #
# fr: Remplace chaque `...`.
# en: Replace each `...`.
def convient(g, i, j, chiffre):
    g[i][j] = chiffre
    reponse = ligne_possible(...) and ...
    g[i][j] = ...
    return reponse


def remplit(g):
    total = 0
    progres = True
    while ...:
        progres = ...
        for i in range(len(g)):
            for j in range(len(g)):
                if ...:
                    zero = convient(g, i, j, "0")
                    un = ...
                    if ...:
                        g[i][j] = "0" if zero else "1"
                        total = ...
                        progres = ...
    return total

# --- PYODIDE:corr --- #
def convient(g, i, j, chiffre):
    g[i][j] = chiffre
    reponse = ligne_possible(g[i]) and ligne_possible(colonne(g, j))
    g[i][j] = ""
    return reponse


def remplit(g):
    total = 0
    progres = True
    # fr: Chaque tour, sauf le dernier, ôte au moins une case vide.
    # en: Each turn but the last removes at least one empty cell.
    while progres:
        progres = False
        for i in range(len(g)):
            for j in range(len(g)):
                if g[i][j] == "":
                    zero = convient(g, i, j, "0")
                    un = convient(g, i, j, "1")
                    if zero != un:
                        g[i][j] = "0" if zero else "1"
                        total = total + 1
                        progres = True
    return total

# --- PYODIDE:tests --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]
assert convient(grille_1, 1, 1, "0")
assert not convient(grille_1, 1, 1, "1")
g = [["", ""], ["", "1"]]
assert remplit(g) == 3
assert g == [["1", "0"], ["0", "1"]]

# --- PYODIDE:secrets --- #
assert not convient([["", ""], ["0", ""]], 0, 0, "0")
assert remplit([["", ""], ["", ""]]) == 0
assert remplit([["0", "1"], ["1", "0"]]) == 0

# --- MARELLE:function convient --- #
# fr: Fais comme sur papier : écris le chiffre au crayon, regarde, puis gomme.
# en: Do as on paper: pencil the digit in, look, then rub it out.
# fr: Deux listes passent par la case : sa ligne et sa colonne. `ligne_possible` sait juger l'une
#     comme l'autre.
# en: Two lists go through the cell: its row and its column. `ligne_possible` can judge either.
# fr: La ligne est `g[i]`, la colonne `colonne(g, j)`. Gommer, c'est remettre `""`.
# en: The row is `g[i]`, and the column `colonne(g, j)`. To rub out is to put `""` back.

# --- MARELLE:function remplit --- #
# fr: `progres` répond à une question : a-t-on rempli une case pendant ce tour de `while` ?
# en: `progres` answers one question: was a cell filled during this turn of the `while`?
# fr: Au début d'un tour, on n'a encore rien rempli : que vaut `progres` ? Ensuite, ne regarde que
#     les cases vides.
# en: At the start of a turn, nothing has been filled yet: what is `progres`? After that, only look
#     at empty cells.
# fr: La case est forcée quand un seul chiffre convient. Cela s'écrit `zero != un`. `progres`
#     redevient alors `True`.
# en: The cell is forced when just one digit fits. That is written `zero != un`. `progres` then
#     becomes `True` again.

# --- MARELLE:bug --- #
# fr: Un chiffre peut convenir dans un sens, et pas dans l'autre.
# en: A digit may fit in one direction and not in the other.
# - ligne_possible(g[i]) and ligne_possible(colonne(g, j))
# + ligne_possible(g[i])

# --- MARELLE:bug --- #
# fr: Regardes-tu ce que devient la grille après un simple essai ?
# en: Do you look at what becomes of the grid after a mere try?
# - g[i][j] = ""
# + pass

# --- MARELLE:bug --- #
# fr: Un seul passage suffit-il à toutes tes grilles ?
# en: Is one pass enough for all your grids?
# - while progres:
# + if progres:

# --- MARELLE:bug --- #
# fr: Que doit-il se passer quand rien n'est forcé ?
# en: What should happen when nothing is forced?
# - if zero != un:
# + if zero or un:

# --- MARELLE:cases --- #
puzzles = stock("binero.puzzles")
tries = []
for g in puzzles:
    empty = [(i, j) for i in range(len(g)) for j in range(len(g)) if g[i][j] == ""]
    tries += [(g, i, j, digit) for i, j in random.sample(empty, 2) for digit in "01"]

cases(convient, tries)


def grid(rows):
    return [[cell.strip(".") for cell in row] for row in rows.split()]


# Each cell forces one that comes before it, so that these take 13 and 27 passes in reading order.
# Turned round, the first takes as many from the end.
six = grid("..10.. 01...0 ....1. 10110. 01.0.1 1001..")
ten = grid("...0101.0. .1..0..101 .0.1.1.01. ..0.10.1.0 .010.1.1.. 100..01... 0...010.1. .0..1.0..1 .10.1010.0 ...1....00")
chains = [six, [row[::-1] for row in six[::-1]], ten]
cases(
    remplit,
    sorted(stock("binero.easy")[::3] + puzzles[::3] + chains, key=len),
    if_slow=(
        "`progres` doit rester faux quand un tour ne remplit aucune case.",
        "`progres` must stay false when a turn fills no cell.",
    ),
)
