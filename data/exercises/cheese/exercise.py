# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 360
# level: terminale
# minutes: 30
# programme fr: Programmation dynamique
# programme en: Dynamic programming
# file: fromage.py
# report: yes

# --- PYODIDE:code --- #
# en: The cheese hunt. Replace each `raise` by your code.
# en: Add docstrings and assertions.
# fr: Les fromages. Remplace chaque `raise` par ton code.
# fr: Écris des docstrings et des assertions.

# en: 1 is a cheese. The cell (row, column) is
# en: `exemple[row - 1][column - 1]`.
# fr: 1 est un fromage. La case (ligne, colonne) est
# fr: `exemple[ligne - 1][colonne - 1]`.
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 0],
    [1, 1, 0, 0],
    [1, 1, 1, 0],
]


def score_optimal(grille: list[list[int]]) -> int:
    raise NotImplementedError


def chemin_optimal(grille: list[list[int]]) -> list[tuple[int, int]]:
    raise NotImplementedError


# --- PYODIDE:corr --- #
def tableau(grille):
    """Le tableau C, bordé de -1 : C[i][j] est C(i, j)."""  # fr
    """The table C, with a border of -1: C[i][j] is C(i, j)."""  # en
    C = [[-1] * (len(grille[0]) + 1) for _ in range(len(grille) + 1)]
    for i in range(1, len(grille) + 1):
        for j in range(1, len(grille[0]) + 1):
            if (i, j) == (1, 1):
                C[i][j] = 0
            else:
                C[i][j] = max(C[i - 1][j], C[i][j - 1]) + grille[i - 1][j - 1]
    return C


def score_optimal(grille):
    """Le plus grand nombre de fromages que Rémy peut manger."""  # fr
    """The most cheeses that Rémy can eat."""  # en
    return tableau(grille)[-1][-1]


def chemin_optimal(grille):
    """Les positions d'un meilleur chemin, de (1, 1) à (L, C)."""  # fr
    """The positions of a best path, from (1, 1) to (L, C)."""  # en
    C = tableau(grille)
    i, j = len(grille), len(grille[0])
    chemin = [(i, j)]
    while (i, j) != (1, 1):
        if C[i - 1][j] >= C[i][j - 1]:
            i -= 1
        else:
            j -= 1
        chemin.append((i, j))
    return chemin[::-1]


# --- PYODIDE:tests --- #
assert score_optimal([[0, 1, 0, 0], [0, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0]]) == 4
assert [tuple(position) for position in chemin_optimal([[0, 0], [1, 0]])] == [(1, 1), (2, 1), (2, 2)]

# --- MARELLE:cases --- #
ZERO = ("0 est un score possible : il ne peut pas désigner une case pas encore calculée. Il faut None pour cela.",
        "0 is a possible score, so it cannot stand for a cell that is not worked out yet. Use None for that.")
# Chance hides no fault of a memo here. The first two have one best path, along two edges, which a
# memo that mixes up two cells loses. On the bare one, a memo that takes 0 for "not known" saves nothing.
par_le_bas = [[int((j == 0 or i == 19) and i + j > 0) for j in range(20)] for i in range(20)]
par_le_haut = [list(colonne) for colonne in zip(*par_le_bas)]
nue = [[0] * 20 for _ in range(20)]

grandes = [grille for rang, grille in enumerate(stock("cheese.large")) if rang % 4 != 3]
for fonction, juge in ((score_optimal, "cheese.score"), (chemin_optimal, "cheese.path")):
    cases(fonction, stock("cheese.small") + stock("cheese.thin") + grandes, judge=juge, shrink="cheese")
    cases(fonction, [par_le_bas, par_le_haut, nue], judge=juge, shrink="cheese", if_slow=ZERO)

# --- MARELLE:function score_optimal --- #
# fr: Remplis à la main le tableau des `C(i, j)` de l'exemple. Dans quel ordre le fais-tu ?
# en: Fill in the example's table of `C(i, j)` by hand. In which order do you do it?
# fr: Avance ligne par ligne, de gauche à droite. Les deux voisines d'une case sont alors déjà
#     calculées.
# en: Go row by row, from left to right. Both neighbours of a cell are then already worked out.
# fr: La première ligne n'a pas de voisine en haut. La première colonne n'en a pas à gauche. Le
#     score est dans la dernière case.
# en: The first row has no neighbour above. The first column has none on the left. The score is in
#     the last cell.

# --- MARELLE:function chemin_optimal --- #
# fr: Dans ton tableau, d'où Rémy est-il arrivé sur la dernière case ?
# en: In your table, where did Rémy come from to reach the last cell?
# fr: Pars de `(L, C)`, et recule toujours vers la voisine dont le `C` est le plus grand.
# en: Start from `(L, C)`, and always step back to the neighbour whose `C` is the greater.
# fr: Sur un bord, il n'y a qu'une voisine. Note chaque position, comptée à partir de 1. À la fin,
#     inverse l'ordre de la liste.
# en: On an edge there is only one neighbour. Note each position, counted from 1. At the end,
#     reverse the list.

# --- MARELLE:bug --- #
# fr: Courir au fromage le plus proche donne-t-il le meilleur score dans toutes tes grilles ?
# en: Does running to the nearest cheese give the best score in all your grids?
def score_optimal(grille):
    i = j = score = 0
    while (i + 1, j + 1) != (len(grille), len(grille[0])):
        if j + 1 == len(grille[0]) or (i + 1 < len(grille) and grille[i + 1][j] >= grille[i][j + 1]):
            i += 1
        else:
            j += 1
        score += grille[i][j]
    return score


# --- MARELLE:bug --- #
# fr: Y a-t-il une case où tes grilles n'ont jamais de fromage ?
# en: Is there a cell where your grids never have cheese?
# - return tableau(grille)[-1][-1]
# + return tableau(grille)[-1][-1] - grille[-1][-1]

# --- MARELLE:bug --- #
# fr: Tes grilles ont-elles toutes la même forme ?
# en: Do all your grids have the same shape?
# - for j in range(1, len(grille[0]) + 1):
# + for j in range(1, len(grille) + 1):

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils où commence le chemin ?
# en: Do your tests look at where the path starts?
# - return chemin[::-1]
# + return chemin

# --- MARELLE:bug --- #
# fr: Le meilleur chemin de tes grilles longe-t-il toujours le même bord ?
# en: Does the best path of your grids always follow the same edge?
# - if C[i - 1][j] >= C[i][j - 1]:
# + if j == 1:
