# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 375
# level: terminale
# minutes: 20
# programme fr: Programmation dynamique
# programme en: Dynamic programming
# file: peages.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 9, 2],
    [3, 8, 9, 1],
    [2, 1, 4, 2],
]

# --- PYODIDE:code --- #
def cout_minimal(grille):
    ...

# --- PYODIDE:corr --- #
def cout_minimal(grille):
    """Le coût du chemin le moins cher."""  # fr
    """The cost of the cheapest path."""  # en
    L, C = len(grille), len(grille[0])
    t = [[0] * C for _ in range(L)]
    for a in range(L):
        for b in range(C):
            voisines = []
            if a > 0:
                voisines.append(t[a - 1][b])
            if b > 0:
                voisines.append(t[a][b - 1])
            t[a][b] = min(voisines, default=0) + grille[a][b]
    return t[L - 1][C - 1]

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 9, 2],
    [3, 8, 9, 1],
    [2, 1, 4, 2],
]
assert cout_minimal(exemple) == 12
assert cout_minimal([[0, 5], [2, 1]]) == 3

# --- PYODIDE:secrets --- #
assert cout_minimal([[0]]) == 0
assert cout_minimal([[0, 4, 7]]) == 11

# --- MARELLE:function cout_minimal --- #
# fr: Rémy vient toujours du dessus ou de la gauche. Laquelle des deux voisines préfère-t-il,
#     maintenant ?
# en: Rémy still comes from above or from the left. Which of the two neighbours does he prefer now?
# fr: `C(i,j) = min(C(i-1,j), C(i,j-1)) + valeur(i,j)`. Avec `max`, on pouvait compter 0 hors de la
#     grille. Avec `min`, ce 0 gagnerait toujours.
# en: `C(i,j) = min(C(i-1,j), C(i,j-1)) + valeur(i,j)`. With `max`, outside the grid could count as
#     0. With `min`, that 0 would always win.
# fr: Remplis à part la première ligne et la première colonne, où il n'y a qu'une voisine. Ou bien
#     compte `float("inf")` hors de la grille.
# en: Fill the first row and the first column apart, as they have only one neighbour. Or else count
#     `float("inf")` outside the grid.

# --- MARELLE:bug --- #
# fr: Rémy ne peut pas entrer dans la grille par un bord. Tes tests le verraient-ils ?
# en: Rémy cannot enter the grid through an edge. Would your tests see it?
# - if a > 0:
# + if True:

# --- MARELLE:bug --- #
# fr: Tous les chemins de tes grilles coûtent-ils le même prix ?
# en: Do all the paths of your grids cost the same?
# - min(voisines
# + max(voisines

# --- MARELLE:bug --- #
# fr: Toutes tes grilles sont-elles carrées ?
# en: Are all your grids square?
# - len(grille), len(grille[0])
# + len(grille), len(grille)

# --- MARELLE:bug --- #
# fr: As-tu une grille où la voisine la moins chère est un mauvais choix ?
# en: Have you a grid where the cheaper neighbour is a bad choice?
def cout_minimal(grille):
    L, C = len(grille), len(grille[0])
    a = b = total = 0
    while a < L - 1 or b < C - 1:
        if b == C - 1 or (a < L - 1 and grille[a + 1][b] < grille[a][b + 1]):
            a = a + 1
        else:
            b = b + 1
        total = total + grille[a][b]
    return total

# --- MARELLE:cases --- #
def tolls(rows, columns, least):
    grille = [[random.randint(least, 9) for _ in range(columns)] for _ in range(rows)]
    grille[0][0] = 0
    return grille


sizes = (1, 20), (20, 1), (2, 20), (20, 2), (3, 20), (20, 3), (20, 20)
large = [tolls(*size, least) for size in sizes for least in (0, 3, 8)]
# A memo that takes 0 for "not known" saves nothing here.
large.append([[0] * 20 for _ in range(20)])

cases(
    cout_minimal,
    stock("cheese.weighted") + large,
    shrink="cheese",
    if_slow=(
        "Il y a trop de chemins pour les essayer tous : calcule chaque case une seule fois.",
        "There are too many paths to try them all: work out each cell only once.",
    ),
)
