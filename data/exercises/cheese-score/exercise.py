# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 310
# level: première
# minutes: 10
# programme fr: Tableau indexé : tableaux de tableaux ; p-uplets
# programme en: Indexed arrays: arrays of arrays; tuples
# file: score.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
def score(grille, chemin):
    ...

# --- PYODIDE:corr --- #
def score(grille, chemin):
    """Le nombre de fromages sur le chemin."""  # fr
    """How many cheeses lie on the path."""  # en
    total = 0
    for i, j in chemin:
        total = total + grille[i - 1][j - 1]
    return total

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
chemin = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4)]
assert score(exemple, chemin) == 2

# --- PYODIDE:secrets --- #
assert score([[0]], [(1, 1)]) == 0
assert score([[0, 1]], [(1, 1), (1, 2)]) == 1

# --- MARELLE:function score --- #
# fr: Suis le chemin du doigt sur le dessin. Regardes-tu toute la grille, ou seulement certaines
#     cases ?
# en: Follow the path with your finger in the picture. Do you look at the whole grid, or only at
#     some cells?
# fr: La boucle `for i, j in chemin:` passe sur chaque position. `i` est sa ligne, et `j` sa
#     colonne.
# en: The loop `for i, j in chemin:` goes through each position. `i` is its row, and `j` its column.
# fr: Écris `total = 0` avant la boucle. À chaque tour, ajoute-lui `grille[i - 1][j - 1]`. Après la
#     boucle, renvoie-le avec `return`.
# en: Write `total = 0` before the loop. At each turn, add `grille[i - 1][j - 1]` to it. After the
#     loop, give it back with `return`.

# --- MARELLE:bug --- #
# fr: Tes tests distinguent-ils les lignes des colonnes ?
# en: Do your tests tell rows from columns?
# - grille[i - 1][j - 1]
# + grille[j - 1][i - 1]

# --- MARELLE:bug --- #
# fr: Toutes les cases du chemin comptent, jusqu'au bout.
# en: Every cell of the path counts, to the very end.
# - in chemin:
# + in chemin[:-1]:

# --- MARELLE:bug --- #
# fr: Deux appels de suite donnent-ils le même score ?
# en: Do two calls in a row give the same score?
def score(grille, chemin):
    total = 0
    for i, j in chemin:
        total = total + grille[i - 1][j - 1]
        grille[i - 1][j - 1] = 0
    return total

# --- MARELLE:cases --- #
def any_path(grille):
    steps = [(1, 0)] * (len(grille) - 1) + [(0, 1)] * (len(grille[0]) - 1)
    random.shuffle(steps)
    path = [(1, 1)]
    for down, right in steps:
        path.append((path[-1][0] + down, path[-1][1] + right))
    return path


grids = [exemple] + stock("cheese.small") + stock("cheese.thin") + stock("cheese.large")[::2]
cases(score, [(g, any_path(g)) for g in grids])
