# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: write
# order: 160
# level: terminale
# minutes: 30
# programme fr: Récursivité
# programme en: Recursion
# file: solveur.py

# --- PYODIDE:env --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]


def grille_possible(g):
    """La grille n'enfreint-elle encore aucune règle ?"""  # fr
    """Does the grid break no rule so far?"""  # en
    moitie = len(g) // 2
    for lignes in (g, zip(*g)):
        pleines = []
        for ligne in lignes:
            texte = ",".join(ligne)
            if "0,0,0" in texte or "1,1,1" in texte or texte in pleines:
                return False
            if texte.count("0") > moitie or texte.count("1") > moitie:
                return False
            if "" not in ligne:
                pleines.append(texte)
    return True

# --- PYODIDE:code --- #
def case_vide(g):
    ...


def resout(g):
    ...

# --- PYODIDE:corr --- #
def case_vide(g):
    """La première case vide, ou None."""  # fr
    """The first empty cell, or None."""  # en
    for i in range(len(g)):
        for j in range(len(g)):
            if g[i][j] == "":
                return (i, j)
    return None


def resout(g):
    """Écrit la solution dans g, s'il y en a une."""  # fr
    """Writes the solution into g, if there is one."""  # en
    case = case_vide(g)
    if case is None:
        return True
    i, j = case
    for chiffre in ["0", "1"]:
        g[i][j] = chiffre
        if grille_possible(g) and resout(g):
            return True
    # fr: Impasse : un choix précédent était mauvais.
    # en: A dead end: an earlier choice was wrong.
    g[i][j] = ""
    return False

# --- PYODIDE:tests --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]
assert case_vide([["0", "1"], ["", ""]]) == (1, 0)
g = [ligne[:] for ligne in grille_1]
assert resout(g)
assert g[0] == ["0", "1", "0", "1"]
assert not resout([["0", ""], ["", "1"]])

# --- PYODIDE:secrets --- #
assert case_vide([["0", "1"], ["1", "0"]]) is None
assert resout([["0", "1"], ["1", "0"]])

# --- MARELLE:function case_vide --- #
# fr: Cherche comme tu lis : ligne après ligne, et de gauche à droite.
# en: Search as you read: row after row, and from left to right.
# fr: Écris deux boucles, l'une dans l'autre : `i` pour les lignes, puis `j` pour les colonnes.
# en: Write two loops, one inside the other: `i` for the rows, then `j` for the columns.
# fr: Renvoie `(i, j)` dès que `g[i][j] == ""`, et `None` après les deux boucles.
# en: Return `(i, j)` as soon as `g[i][j] == ""`, and `None` after both loops.

# --- MARELLE:function resout --- #
# fr: Commence par le cas de base. Pour quelle grille n'y a-t-il plus rien à faire ?
# en: Start with the base case. For which grid is there nothing left to do?
# fr: Écris `"0"` dans la case vide. Si la grille reste possible et que l'appel récursif réussit,
#     c'est gagné. Sinon, fais de même avec `"1"`.
# en: Write `"0"` in the empty cell. If the grid stays possible and the recursive call succeeds, you
#     have won. If not, do the same with `"1"`.
# fr: Écris chaque chiffre à son tour, puis teste
#     `if grille_possible(g) and resout(g): return True`. Après la boucle, remets `""` dans la case.
#     Renvoie alors `False`.
# en: Write each digit in turn, then test `if grille_possible(g) and resout(g): return True`. After
#     the loop, put `""` back in the cell. Then return `False`.

# --- MARELLE:bug --- #
# fr: Tes tests distinguent-ils la ligne de la colonne ?
# en: Do your tests tell the row from the column?
# - return (i, j)
# + return (j, i)
# - i, j = case
# + j, i = case

# --- MARELLE:bug --- #
# fr: Que reste-t-il dans la grille après un échec ?
# en: What is left in the grid after a failure?
# - g[i][j] = ""
# + pass

# --- MARELLE:bug --- #
# fr: As-tu une grille où le premier chiffre qui convient n'est pas le bon ?
# en: Have you a grid where the first digit that fits is not the right one?
def resout(g):
    case = case_vide(g)
    if case is None:
        return True
    i, j = case
    for chiffre in ["0", "1"]:
        g[i][j] = chiffre
        if grille_possible(g):
            return resout(g)
    g[i][j] = ""
    return False

# --- MARELLE:bug --- #
# fr: Répondre `True` ne suffit pas : la grille est-elle bien remplie ?
# en: Answering `True` is not enough: is the grid properly filled?
# - if grille_possible(g) and resout(g):
# + if grille_possible(g) and resout([ligne[:] for ligne in g]):

# --- MARELLE:cases --- #
def copy(g):
    return [row[:] for row in g]


def solution(puzzle):
    g = copy(puzzle)
    resout(g)
    return g


def helped(puzzle):
    """The puzzle with at most 36 empty cells, so that any sound search is quick."""
    g, solved = copy(puzzle), solution(puzzle)
    empty = [(i, j) for i in range(len(g)) for j in range(len(g)) if g[i][j] == ""]
    for i, j in empty[: max(0, len(empty) - 36)]:
        g[i][j] = solved[i][j]
    return g


def spoilt(puzzle):
    """The puzzle with one wrong digit that breaks no rule yet, if there is such a digit."""
    solved = solution(puzzle)
    for i in reversed(range(len(puzzle))):
        for j in range(len(puzzle)):
            g = copy(puzzle)
            g[i][j] = "1" if solved[i][j] == "0" else "0"
            if puzzle[i][j] == "" and grille_possible(g):
                return [g]
    return []


def with_holes(g):
    return [["" if random.random() < 1.5 / len(g) ** 2 else cell for cell in row] for row in g]


puzzles = []
for size, count in (4, 12), (6, 12), (8, 4):
    puzzles += [helped(g) for g in [g for g in stock("binero.puzzles") if len(g) == size][:count]]

cases(case_vide, [with_holes(g) for g in stock("binero.solutions") for _ in range(2)] + puzzles)
cases(
    resout,
    [g for puzzle in puzzles for g in [puzzle] + spoilt(puzzle)],
    if_slow=(
        "Appelle `grille_possible` après chaque chiffre écrit, sans attendre que la grille soit pleine.",
        "Call `grille_possible` after each digit that you write, without waiting for a full grid.",
    ),
)
