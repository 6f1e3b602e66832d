# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 320
# level: première
# minutes: 25
# programme fr: Algorithmes gloutons
# programme en: Greedy algorithms
# file: glouton.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
def glouton(grille):
    ...


def piege():
    ...

# --- PYODIDE:corr --- #
def glouton(grille):
    """Le chemin qui prend toujours la voisine la plus riche."""  # fr
    """The path that always takes the richer neighbour."""  # en
    L, C = len(grille), len(grille[0])
    i, j = 1, 1
    chemin = [(i, j)]
    while i < L or j < C:
        if i == L:
            j = j + 1
        elif j == C:
            i = i + 1
        elif grille[i][j - 1] > grille[i - 1][j]:
            i = i + 1
        else:
            j = j + 1
        chemin.append((i, j))
    return chemin


def piege():
    """Un appât en bas, et deux fromages qu'il fait manquer."""  # fr
    """A bait below, and two cheeses that it makes him miss."""  # en
    return [[0, 0, 1, 1],
            [1, 0, 0, 0]]

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
assert glouton([[0, 0], [1, 0]]) == [(1, 1), (2, 1), (2, 2)]
chemin = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4)]
assert glouton(exemple) == chemin

# --- PYODIDE:secrets --- #
assert glouton([[0]]) == [(1, 1)]
assert glouton([[0], [0], [1]]) == [(1, 1), (2, 1), (3, 1)]

# --- MARELLE:function glouton --- #
# fr: Garde la position de Rémy dans `i` et `j`. Avec un `while`, fais un pas tant qu'il n'est pas
#     en `(L, C)`.
# en: Keep Rémy's position in `i` and `j`. With a `while`, take a step for as long as he is not on
#     `(L, C)`.
# fr: Traite d'abord les bords. Sur la dernière ligne, il va à droite. Dans la dernière colonne, il
#     descend.
# en: Deal with the edges first. In the last row, he goes right. In the last column, he goes down.
# fr: Ailleurs, la case du dessous est `grille[i][j - 1]` et celle de droite `grille[i - 1][j]`. Ne
#     descends que si la première est strictement plus riche.
# en: Elsewhere the cell below is `grille[i][j - 1]`, and the one to the right `grille[i - 1][j]`.
#     Go down only if the first is strictly richer.

# --- MARELLE:function piege --- #
# fr: Rémy ne remonte jamais. Que perd-il pour toujours en descendant ?
# en: Rémy never goes back up. What does he lose for good by going down?
# fr: Attire-le avec un fromage, dès le premier pas. Cache un plus gros tas de l'autre côté.
# en: Lure him with one cheese, at the very first step. Hide a bigger heap on the other side.
# fr: Deux lignes suffisent. Mets un appât en `(2, 1)`, et rien en `(1, 2)`. Remplis de fromages la
#     suite de la première ligne.
# en: Two rows are enough. Put a bait on `(2, 1)`, and nothing on `(1, 2)`. Fill the rest of the
#     first row with cheese.

# --- MARELLE:bug --- #
# fr: Ton glouton a-t-il parfois à hésiter ?
# en: Does your greedy player ever have to hesitate?
# - ] > grille
# + ] >= grille

# --- MARELLE:bug --- #
# fr: Tes tests vérifient-ils le chemin jusqu'au bout ?
# en: Do your tests check the path to its end?
# - i < L or j < C
# + i < L and j < C

# --- MARELLE:bug --- #
# fr: Ton glouton a-t-il parfois une raison de descendre ?
# en: Does your greedy player ever have a reason to go down?
# - grille[i][j - 1] > grille[i - 1][j]
# + False

# --- MARELLE:bug --- #
# fr: Toutes tes grilles sont-elles carrées ?
# en: Are all your grids square?
# - len(grille), len(grille[0])
# + len(grille), len(grille)

# --- MARELLE:judges --- #
def best_score(grille, greedy):
    """The most cheese on any path, or on any path that a greedy player may take."""
    to_come = {}
    for i in reversed(range(len(grille))):
        for j in reversed(range(len(grille[0]))):
            moves = [(a, b) for a, b in ((i + 1, j), (i, j + 1)) if (a, b) in to_come]
            if greedy and moves:
                richest = max(grille[a][b] for a, b in moves)
                moves = [(a, b) for a, b in moves if grille[a][b] == richest]
            to_come[i, j] = grille[i][j] + max((to_come[move] for move in moves), default=0)
    return to_come[0, 0]


def is_trap(grille):
    if any(len(row) != len(grille[0]) for row in grille):
        return "Les lignes n'ont pas toutes la même longueur.", "The rows are not all of one length."
    if len(grille) > 8 or len(grille[0]) > 8:
        return "La grille dépasse 8×8 cases.", "The grid is larger than 8×8 cells."
    if any(cell not in (0, 1) for row in grille for cell in row):
        return "Chaque case doit être le nombre 0 ou 1.", "Each cell must be the number 0 or 1."
    if grille[0][0] != 0:
        return "Le départ ne doit pas avoir de fromage.", "The start must hold no cheese."
    best = best_score(grille, greedy=False)
    if sum(grille[i - 1][j - 1] for i, j in glouton(grille)) == best:
        return (
            f"Le glouton obtient {best}, et aucun chemin ne fait mieux.",
            f"The greedy player scores {best}, and no path does better.",
        )
    if best_score(grille, greedy=True) == best:
        return (
            f"Presque : en tranchant les égalités autrement, il obtient le meilleur score, {best}.",
            f"Nearly: by breaking ties differently, he gets the best score, {best}.",
        )

# --- MARELLE:cases --- #
grids = stock("cheese.small") + stock("cheese.thin") + stock("cheese.traps") + stock("cheese.large")[::2]
cases(glouton, grids, shrink="cheese")
cases(piege, [()], judge=is_trap, hide_expected=True)
