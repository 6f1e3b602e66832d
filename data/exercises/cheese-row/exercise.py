# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: write
# order: 370
# level: terminale
# minutes: 20
# programme fr: Programmation dynamique : coût en mémoire
# programme en: Dynamic programming: memory cost
# file: une_ligne.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
def score_optimal(grille):
    ...

# --- PYODIDE:corr --- #
def score_optimal(grille):
    """Le meilleur score, avec une seule ligne en mémoire."""  # fr
    """The best score, with a single row in memory."""  # en
    scores = [0] * len(grille[0])
    for ligne in grille:
        scores[0] = scores[0] + ligne[0]
        for b in range(1, len(ligne)):
            # fr: scores[b] est encore la case du dessus,
            # fr: scores[b - 1] est déjà celle de gauche.
            # en: scores[b] is still the cell above,
            # en: scores[b - 1] is already the one to the left.
            scores[b] = max(scores[b], scores[b - 1]) + ligne[b]
    return scores[-1]

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
assert score_optimal(exemple) == 3
assert score_optimal([[0, 1], [1, 1]]) == 2

# --- PYODIDE:secrets --- #
assert score_optimal([[0]]) == 0
assert score_optimal([[0], [1], [1]]) == 2

# --- MARELLE:function score_optimal --- #
# fr: Garde une seule liste, `scores`, avec un nombre par colonne. Mets-la à jour pour chaque ligne
#     de la grille.
# en: Keep a single list, `scores`, with one number for each column. Update it for each row of the
#     grid.
# fr: Mets-la à jour de gauche à droite. Juste avant d'écraser `scores[b]`, à quelles cases
#     correspondent `scores[b]` et `scores[b - 1]` ?
# en: Update it from left to right. Just before you overwrite `scores[b]`, which cells do
#     `scores[b]` and `scores[b - 1]` stand for?
# fr: Écris `scores[b] = max(scores[b], scores[b - 1]) + ligne[b]`. Traite à part `b = 0`, qui n'a
#     rien à sa gauche. La réponse est le dernier score.
# en: Write `scores[b] = max(scores[b], scores[b - 1]) + ligne[b]`. Deal apart with `b = 0`, which
#     has nothing to its left. The answer is the last score.

# --- MARELLE:bug --- #
# fr: Tes meilleurs chemins mangent-ils parfois le long de chaque bord ?
# en: Do your best paths ever eat along each edge?
# - scores[0] + ligne[0]
# + ligne[0]

# --- MARELLE:bug --- #
# fr: Rémy ne peut pas sortir d'un côté pour rentrer de l'autre. Tes tests le verraient-ils ?
# en: Rémy cannot leave by one side and come back by the other. Would your tests see it?
# - scores[0] + ligne[0]
# + max(scores[0], scores[-1]) + ligne[0]

# --- MARELLE:bug --- #
# fr: Tes meilleurs chemins font-ils plusieurs pas de suite sur une même ligne ?
# en: Do your best paths take several steps in a row along one line?
# - range(1, len(ligne))
# + range(len(ligne) - 1, 0, -1)

# --- MARELLE:bug --- #
# fr: La grille est-elle intacte après l'appel ?
# en: Is the grid intact after the call?
def score_optimal(grille):
    scores = grille[0]
    for b in range(1, len(scores)):
        scores[b] = scores[b] + scores[b - 1]
    for ligne in grille[1:]:
        scores[0] = scores[0] + ligne[0]
        for b in range(1, len(ligne)):
            scores[b] = max(scores[b], scores[b - 1]) + ligne[b]
    return scores[-1]

# --- MARELLE:probes --- #
def with_memory(rows, columns):
    """The score of a large grid, and the memory used for it, as a share of the grid's own."""
    import sys
    import tracemalloc

    # Few cheeses, so that every score is a small integer, which Python does not allocate.
    grille = [[int(a * b % 97 == 1) for b in range(columns)] for a in range(rows)]
    tracemalloc.start()
    try:
        score = score_optimal(grille)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    return {"score": score, "%": 100 * peak // sum(map(sys.getsizeof, grille))}

# --- MARELLE:judges --- #
def is_thrifty(answer, rows, columns):
    if answer["%"] > 30:
        return (
            f"Ta fonction occupe {answer['%']} % de la taille de la grille : ne garde qu'une ou deux lignes.",
            f"Your function takes {answer['%']}% of the grid's size: keep only one or two rows.",
        )

# --- MARELLE:cases --- #
cases(
    score_optimal,
    stock("cheese.small") + stock("cheese.thin") + stock("cheese.large")[::2],
    judge="cheese.score",
    shrink="cheese",
    if_slow=(
        "Il y a trop de chemins pour les essayer tous : calcule chaque case une seule fois.",
        "There are too many paths to try them all: work out each cell only once.",
    ),
)
cases(
    score_optimal,
    [(200, 150)],
    probe=with_memory,
    judge=is_thrifty,
    shown="score_optimal(grille_{0}x{1})",
    hide_expected=True,
)
