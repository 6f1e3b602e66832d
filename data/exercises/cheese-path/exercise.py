# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 350
# level: terminale
# minutes: 20
# programme fr: Programmation dynamique : reconstruire une solution
# programme en: Dynamic programming: rebuilding a solution
# file: chemin.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]


def tableau(grille):
    """Le tableau t où t[i - 1][j - 1] vaut C(i,j)."""  # fr
    """The table t where t[i - 1][j - 1] is C(i,j)."""  # en
    t = [list(ligne) for ligne in grille]
    for a in range(len(t)):
        for b in range(len(t[a])):
            t[a][b] += max(t[a - 1][b] if a else 0, t[a][b - 1] if b else 0)
    return t

# --- PYODIDE:code --- #
def chemin_optimal(grille):
    ...

# --- PYODIDE:corr --- #
def chemin_optimal(grille):
    """Un chemin qui mange le plus de fromages."""  # fr
    """A path that eats the most cheese."""  # en
    t = tableau(grille)
    i, j = len(grille), len(grille[0])
    chemin = [(i, j)]
    while i > 1 or j > 1:
        if i == 1:
            j = j - 1
        elif j == 1:
            i = i - 1
        elif t[i - 2][j - 1] >= t[i - 1][j - 2]:
            i = i - 1
        else:
            j = j - 1
        chemin.append((i, j))
    chemin.reverse()
    return chemin

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
grille = [[0, 0], [1, 0]]
assert chemin_optimal(grille) == [(1, 1), (2, 1), (2, 2)]
assert len(chemin_optimal(exemple)) == 6

# --- PYODIDE:secrets --- #
assert chemin_optimal([[0]]) == [(1, 1)]
assert chemin_optimal([[0, 0, 1]]) == [(1, 1), (1, 2), (1, 3)]

# --- MARELLE:function chemin_optimal --- #
# fr: Calcule le tableau une seule fois. Pars de `(L, C)`, et recule tant que tu n'es pas en
#     `(1, 1)`.
# en: Work out the table only once. Start from `(L, C)`, and step back until you are on `(1, 1)`.
# fr: Sur la première ligne, on ne peut reculer qu'à gauche. Dans la première colonne, on ne peut
#     que monter. Attention : l'indice `-1` ne fait pas d'erreur, il lit la dernière case.
# en: In the first row, you can only step left. In the first column, you can only go up. Beware: the
#     index `-1` raises no error, it reads the last cell.
# fr: Ailleurs, compare `t[i - 2][j - 1]`, au-dessus, et `t[i - 1][j - 2]`, à gauche. Ajoute chaque
#     position à une liste. À la fin, inverse son ordre avec `reverse`.
# en: Elsewhere, compare `t[i - 2][j - 1]`, above, with `t[i - 1][j - 2]`, to the left. Add each
#     position to a list. At the end, turn it round with `reverse`.

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils dans quel sens va le chemin ?
# en: Do your tests look at which way the path runs?
# - chemin.reverse()
# + pass

# --- MARELLE:bug --- #
# fr: Tes tests vérifient-ils les deux bouts du chemin ?
# en: Do your tests check both ends of the path?
# - i > 1 or j > 1
# + i > 1 and j > 1

# --- MARELLE:bug --- #
# fr: Un glouton qui part de l'arrivée passerait-il tes tests ?
# en: Would a greedy player who starts from the finish pass your tests?
# - t = tableau(grille)
# + t = grille

# --- MARELLE:bug --- #
# fr: Tes meilleurs chemins longent-ils chacun des bords ?
# en: Do your best paths run along each of the edges?
# - if i == 1:
# + if False:

# --- MARELLE:cases --- #
cases(
    chemin_optimal,
    stock("cheese.small") + stock("cheese.thin") + stock("cheese.traps") + stock("cheese.large")[::2],
    judge="cheese.path",
    shrink="cheese",
)
