# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: complete
# order: 345
# level: terminale
# minutes: 15
# programme fr: Programmation dynamique
# programme en: Dynamic programming
# file: tableau.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
# fr: Remplace chaque `...`.
# fr: Les indices a et b partent de 0 : t[a][b] est C(a+1,b+1).
# en: Replace each `...`.
# en: The indices a and b start at 0: t[a][b] is C(a+1,b+1).
def tableau(grille):
    L, C = len(grille), len(grille[0])
    t = [... for _ in range(L)]
    # fr: La première ligne.
    # en: The first row.
    for b in range(1, C):
        t[0][b] = ...
    # fr: La première colonne.
    # en: The first column.
    for a in ...:
        ...
    # fr: Les autres cases.
    # en: The other cells.
    for a in ...:
        for b in ...:
            t[a][b] = ...
    return t

# --- PYODIDE:corr --- #
def tableau(grille):
    L, C = len(grille), len(grille[0])
    t = [[0] * C for _ in range(L)]
    for b in range(1, C):
        t[0][b] = t[0][b - 1] + grille[0][b]
    for a in range(1, L):
        t[a][0] = t[a - 1][0] + grille[a][0]
    for a in range(1, L):
        for b in range(1, C):
            t[a][b] = max(t[a - 1][b], t[a][b - 1]) + grille[a][b]
    return t

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
assert tableau([[0, 1], [1, 1]]) == [[0, 1], [1, 2]]
assert tableau(exemple)[2] == [1, 2, 3, 3]

# --- PYODIDE:secrets --- #
assert tableau([[0]]) == [[0]]
assert tableau([[0], [1], [1]]) == [[0], [1], [2]]

# --- MARELLE:function tableau --- #
# fr: Commence par un tableau plein de 0 : chaque ligne est `[0] * C`. Sur la première ligne, d'où
#     Rémy peut-il venir ?
# en: Start with a table full of 0: each row is `[0] * C`. In the first row, where can Rémy come
#     from?
# fr: `t[0][b]` vaut `t[0][b - 1]`, plus le fromage de la case. La première colonne se remplit de
#     même, de haut en bas.
# en: `t[0][b]` is `t[0][b - 1]`, plus the cell's cheese. The first column is filled likewise, from
#     top to bottom.
# fr: Pour `a` et `b` à partir de 1, prends `max(t[a - 1][b], t[a][b - 1])`, et ajoute
#     `grille[a][b]`.
# en: For `a` and `b` from 1, take `max(t[a - 1][b], t[a][b - 1])`, and add `grille[a][b]`.

# --- MARELLE:bug --- #
# fr: Les fromages s'accumulent aussi le long d'un bord.
# en: Cheeses add up along an edge too.
# - t[0][b - 1] + grille[0][b]
# + grille[0][b]

# --- MARELLE:bug --- #
# fr: Vérifies-tu tout le tableau, ou seulement sa dernière case ?
# en: Do you check the whole table, or only its last cell?
# - [[0] * C for _ in range(L)]
# + [[0] * C] * L

# --- MARELLE:bug --- #
# fr: Tes grilles distinguent-elles les scores des voisines de leurs fromages ?
# en: Do your grids tell the neighbours' scores from their cheeses?
# - max(t[a - 1][b], t[a][b - 1])
# + max(grille[a - 1][b], grille[a][b - 1])

# --- MARELLE:bug --- #
# fr: La grille est-elle intacte après l'appel ?
# en: Is the grid intact after the call?
# - [[0] * C for _ in range(L)]
# + grille

# --- MARELLE:judges --- #
def same_table(t, grille):
    rows, columns = len(grille), len(grille[0])
    if [len(row) for row in t] != [columns] * rows:
        return (
            f"Le tableau doit avoir la taille de la grille, {rows}×{columns}.",
            f"The table must have the grid's size, {rows}×{columns}.",
        )
    for a, row in enumerate(tableau(grille)):
        for b, value in enumerate(row):
            if t[a][b] != value:
                return (
                    f"`t[{a}][{b}]` vaut {t[a][b]!r}, alors que C({a + 1},{b + 1}) vaut {value}.",
                    f"`t[{a}][{b}]` is {t[a][b]!r}, whereas C({a + 1},{b + 1}) is {value}.",
                )

# --- MARELLE:cases --- #
grids = stock("cheese.small") + stock("cheese.thin") + stock("cheese.large")[::2]
cases(tableau, grids, judge=same_table, shrink="cheese")
