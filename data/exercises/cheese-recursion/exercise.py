# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 330
# level: terminale
# minutes: 20
# programme fr: Récursivité
# programme en: Recursion
# file: recursion.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
def nombre_chemins(i, j):
    ...


def meilleur(grille, i, j):
    ...

# --- PYODIDE:corr --- #
def nombre_chemins(i, j):
    """Le nombre de chemins de (1, 1) à (i, j)."""  # fr
    """The number of paths from (1, 1) to (i, j)."""  # en
    if i == 1 or j == 1:
        return 1
    return nombre_chemins(i - 1, j) + nombre_chemins(i, j - 1)


def meilleur(grille, i, j):
    """C(i,j), le meilleur score en arrivant en (i, j)."""  # fr
    """C(i,j), the best score on reaching (i, j)."""  # en
    if i == 1 and j == 1:
        return 0
    if i == 1:
        avant = meilleur(grille, 1, j - 1)
    elif j == 1:
        avant = meilleur(grille, i - 1, 1)
    else:
        dessus = meilleur(grille, i - 1, j)
        gauche = meilleur(grille, i, j - 1)
        avant = max(dessus, gauche)
    return avant + grille[i - 1][j - 1]

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
assert nombre_chemins(3, 4) == 10
assert meilleur(exemple, 2, 4) == 2
assert meilleur(exemple, 3, 4) == 3

# --- PYODIDE:secrets --- #
assert nombre_chemins(1, 1) == 1
assert meilleur([[0]], 1, 1) == 0
assert meilleur([[0, 1, 1]], 1, 3) == 2

# --- MARELLE:function nombre_chemins --- #
# fr: Combien de chemins mènent à une case de la première ligne ? Et de la première colonne ?
# en: How many paths lead to a cell of the first row? And of the first column?
# fr: Prends une case qui n'est ni sur la première ligne, ni dans la première colonne. Chaque chemin
#     y arrive soit du dessus, soit de la gauche.
# en: Take a cell that is in neither the first row nor the first column. Each path gets there either
#     from above or from the left.
# fr: Renvoie 1 si `i == 1 or j == 1`. Sinon, additionne les résultats pour `(i - 1, j)` et pour
#     `(i, j - 1)`.
# en: Return 1 if `i == 1 or j == 1`. Otherwise add up the results for `(i - 1, j)` and for
#     `(i, j - 1)`.

# --- MARELLE:function meilleur --- #
# fr: La première ligne de la formule est le cas de base. Quelles cases n'ont qu'une voisine d'où
#     venir ?
# en: The formula's first line is the base case. Which cells have only one neighbour to come from?
# fr: Il y a quatre cas : le départ, le reste de la première ligne, le reste de la première colonne,
#     et les autres cases.
# en: There are four cases: the start, the rest of the first row, the rest of the first column, and
#     the other cells.
# fr: Si `i == 1`, un seul appel : `meilleur(grille, 1, j - 1)`. De même si `j == 1`. Sinon, prends
#     le `max` de deux appels. Ajoute enfin `grille[i - 1][j - 1]`.
# en: If `i == 1`, a single call: `meilleur(grille, 1, j - 1)`. Likewise if `j == 1`. Otherwise take
#     the `max` of two calls. Last, add `grille[i - 1][j - 1]`.

# --- MARELLE:bug --- #
# fr: Comptes-tu les chemins ailleurs que sur un bord ?
# en: Do you count paths anywhere but along an edge?
# - j) + nombre_chemins(i, j - 1)
# + j) * nombre_chemins(i, j - 1)

# --- MARELLE:bug --- #
# fr: Tes meilleurs chemins mangent-ils parfois le long d'un bord ?
# en: Do your best paths ever eat along an edge?
# - if i == 1 and j == 1:
# + if i == 1 or j == 1:

# --- MARELLE:bug --- #
# fr: Dans tes grilles, les deux voisines rapportent-elles parfois toutes les deux ?
# en: In your grids, do both neighbours ever bring something?
# - max(dessus, gauche)
# + dessus + gauche

# --- MARELLE:bug --- #
# fr: As-tu une grille qui piège le glouton ?
# en: Have you a grid that traps the greedy player?
# - max(dessus, gauche)
# + dessus if grille[i - 2][j - 1] >= grille[i - 1][j - 2] else gauche

# --- MARELLE:cases --- #
# The statement sets no speed, and a right recursion may call itself five times a cell where the
# model does twice. So no path here has more than seven steps.
grids = [exemple] + stock("cheese.small") + stock("cheese.traps")
grids += [g[:8] for g in stock("cheese.thin") if len(g[0]) == 1]
grids += [[g[0][:8]] for g in stock("cheese.thin") if len(g) == 1]
grids = [g for g in grids if len(g) + len(g[0]) <= 9]
corners = [(g, len(g), len(g[0])) for g in grids]
inner = [(g, random.randint(1, rows), random.randint(1, columns)) for g, rows, columns in corners]
stop = (
    "Chaque appel doit se rapprocher d'un cas de base : que se passe-t-il quand i ou j vaut 1 ?",
    "Each call must get nearer to a base case: what happens when i or j is 1?",
)

cases(nombre_chemins, [(i, j) for i in range(1, 8) for j in range(1, 8)] + [(1, 20), (20, 2)], if_slow=stop)
cases(meilleur, corners + inner, if_slow=stop)
