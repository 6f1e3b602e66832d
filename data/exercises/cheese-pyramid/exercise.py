# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 380
# level: terminale
# minutes: 25
# programme fr: Programmation dynamique
# programme en: Dynamic programming
# file: pyramide.py
# board: none

# --- PYODIDE:env --- #
exemple = [
    [3],
    [7, 4],
    [1, 2, 9],
    [5, 1, 2, 6],
]

# --- PYODIDE:code --- #
def score_pyramide(pyramide):
    ...

# --- PYODIDE:corr --- #
def score_pyramide(pyramide):
    """Le meilleur score, du sommet à la base."""  # fr
    """The best score, from the top to the base."""  # en
    # fr: t[a][b] : le meilleur score en partant de cette case.
    # en: t[a][b]: the best score when starting from that cell.
    t = [list(etage) for etage in pyramide]
    for a in range(len(t) - 2, -1, -1):
        for b in range(a + 1):
            t[a][b] = t[a][b] + max(t[a + 1][b], t[a + 1][b + 1])
    return t[0][0]

# --- PYODIDE:tests --- #
exemple = [
    [3],
    [7, 4],
    [1, 2, 9],
    [5, 1, 2, 6],
]
assert score_pyramide(exemple) == 22
assert score_pyramide([[1], [2, 5]]) == 6

# --- PYODIDE:secrets --- #
assert score_pyramide([[4]]) == 4
assert score_pyramide([[0], [1, 0], [0, 0, 9]]) == 9

# --- MARELLE:function score_pyramide --- #
# fr: Quels sont les indices des deux cases sous `pyramide[a][b]` ? Suppose connu le meilleur score
#     à partir de chacune. Laquelle choisis-tu ?
# en: What are the indices of the two cells under `pyramide[a][b]`? Suppose that you know the best
#     score from each. Which do you choose?
# fr: Note dans `t[a][b]` le meilleur score en **partant** de cette case. À la base, c'est le
#     contenu de la case. Remonte ensuite, étage par étage.
# en: Note in `t[a][b]` the best score when **starting** from that cell. At the base, that is what
#     the cell holds. Then go up, level by level.
# fr: `t[a][b] = pyramide[a][b] + max(t[a + 1][b], t[a + 1][b + 1])`. La réponse est au sommet.
# en: `t[a][b] = pyramide[a][b] + max(t[a + 1][b], t[a + 1][b + 1])`. The answer is at the top.

# --- MARELLE:bug --- #
# fr: Rémy ne peut pas sauter d'un bout à l'autre d'un étage. Tes tests le verraient-ils ?
# en: Rémy cannot jump from one end of a level to the other. Would your tests see it?
# - max(t[a + 1][b], t[a + 1][b + 1])
# + max(t[a + 1])

# --- MARELLE:bug --- #
# fr: Tes meilleurs chemins longent-ils chacun des deux flancs ?
# en: Do your best paths run down each of the two sides?
# - range(a + 1)
# + range(max(a, 1))

# --- MARELLE:bug --- #
# fr: La pyramide est-elle intacte après l'appel ?
# en: Is the pyramid intact after the call?
# - [list(etage) for etage in pyramide]
# + list(pyramide)

# --- MARELLE:bug --- #
# fr: As-tu une pyramide qui piège le glouton ?
# en: Have you a pyramid that traps the greedy player?
def score_pyramide(pyramide):
    b = 0
    total = pyramide[0][0]
    for etage in pyramide[1:]:
        if etage[b + 1] > etage[b]:
            b = b + 1
        total = total + etage[b]
    return total

# --- MARELLE:cases --- #
def pyramid(levels):
    return [[random.randint(0, 9) for _ in range(a + 1)] for a in range(levels)]


cases(score_pyramide, [pyramid(levels) for levels in range(1, 11) for _ in range(12)])
cases(
    score_pyramide,
    [pyramid(40) for _ in range(5)] + [[[0] * (a + 1) for a in range(40)]],
    if_slow=(
        "Il y a trop de chemins pour les essayer tous : calcule chaque case une seule fois.",
        "There are too many paths to try them all: work out each cell only once.",
    ),
)
