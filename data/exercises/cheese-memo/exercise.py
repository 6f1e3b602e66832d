# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: mend
# order: 340
# level: terminale
# minutes: 20
# programme fr: Programmation dynamique : mémoïsation
# programme en: Dynamic programming: memoisation
# file: memoisation.py

# --- PYODIDE:env --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]

# --- PYODIDE:code --- #
def meilleur(grille, i, j, memo):
    if i == 1 and j == 1:
        avant = 0
    elif i == 1:
        avant = meilleur(grille, 1, j - 1, memo)
    elif j == 1:
        avant = meilleur(grille, i - 1, 1, memo)
    else:
        dessus = meilleur(grille, i - 1, j, memo)
        gauche = meilleur(grille, i, j - 1, memo)
        avant = max(dessus, gauche)
    return avant + grille[i - 1][j - 1]


MEMO = {}


def score_optimal(grille):
    return meilleur(grille, len(grille), len(grille[0]), MEMO)

# --- PYODIDE:corr --- #
def meilleur(grille, i, j, memo):
    if (i, j) in memo:
        return memo[(i, j)]
    if i == 1 and j == 1:
        avant = 0
    elif i == 1:
        avant = meilleur(grille, 1, j - 1, memo)
    elif j == 1:
        avant = meilleur(grille, i - 1, 1, memo)
    else:
        dessus = meilleur(grille, i - 1, j, memo)
        gauche = meilleur(grille, i, j - 1, memo)
        avant = max(dessus, gauche)
    score = avant + grille[i - 1][j - 1]
    memo[(i, j)] = score
    return score


def score_optimal(grille):
    # fr: Un dictionnaire neuf : les notes d'une autre grille sont fausses ici.
    # en: A new dictionary: another grid's notes are wrong here.
    return meilleur(grille, len(grille), len(grille[0]), {})

# --- PYODIDE:tests --- #
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
]
notes = {}
assert meilleur(exemple, 3, 4, notes) == 3
assert notes.get((2, 4)) == 2
assert score_optimal(exemple) == 3

# --- PYODIDE:secrets --- #
assert meilleur([[0]], 1, 1, {}) == 0

# --- MARELLE:function meilleur --- #
# fr: Il manque deux choses. Avant de calculer, il faut regarder dans `memo`. Après, il faut y
#     écrire.
# en: Two things are missing. Before working, look in `memo`. Afterwards, write in it.
# fr: La clé est le tuple `(i, j)`. Un score peut valoir 0 : teste la présence de la clé, pas sa
#     valeur.
# en: The key is the tuple `(i, j)`. A score may be 0: test whether the key is there, not its value.
# fr: Commence par `if (i, j) in memo: return memo[(i, j)]`. À la fin, range le score, fromage
#     compris, dans `memo[(i, j)]` avant de le renvoyer.
# en: Begin with `if (i, j) in memo: return memo[(i, j)]`. At the end, store the score, cheese
#     included, in `memo[(i, j)]` before you return it.

# --- MARELLE:function score_optimal --- #
# fr: Appelle-la sur deux grilles différentes, l'une après l'autre.
# en: Call it on two different grids, one after the other.
# fr: Que contient `MEMO` au début du second appel ?
# en: What does `MEMO` hold at the start of the second call?
# fr: Chaque grille a besoin de son propre dictionnaire, vide au départ. Crée-le dans la fonction.
# en: Each grid needs a dictionary of its own, empty at first. Make it inside the function.

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils ce que devient `memo` ?
# en: Do your tests look at what becomes of `memo`?
# - memo[(i, j)] = score
# + pass

# --- MARELLE:bug --- #
# fr: Noter ne suffit pas. Comment prouver que `memo` est relu ?
# en: Noting is not enough. How can you prove that `memo` is read back?
# - if (i, j) in memo:
# + if False:

# --- MARELLE:bug --- #
# fr: La valeur notée est-elle bien celle qui est renvoyée ?
# en: Is the value noted really the one returned?
# - memo[(i, j)] = score
# + memo[(i, j)] = avant

# --- MARELLE:bug --- #
# fr: Un appel ne doit rien garder de l'appel précédent.
# en: A call must keep nothing from the call before.
def score_optimal(grille, memo={}):
    return meilleur(grille, len(grille), len(grille[0]), memo)

# --- MARELLE:probes --- #
def score_and_memo(grille, i, j):
    memo = {}
    return meilleur(grille, i, j, memo), memo


def two_grids(first, second):
    return score_optimal(first), score_optimal(second)

# --- MARELLE:judges --- #
def well_noted(answer, grille, i, j):
    score, memo = answer
    expected = {}
    best = meilleur(grille, i, j, expected)
    if score != best:
        return f"C({i},{j}) vaut {best}, et non {score!r}.", f"C({i},{j}) is {best}, not {score!r}."
    for (a, b), value in expected.items():
        # The first row and column cost little, so they need not be noted.
        if (a, b) not in memo and a > 1 and b > 1:
            return (
                f"Le score est juste, mais `memo` n'a pas la clé {(a, b)}.",
                f"The score is right, but `memo` lacks the key {(a, b)}.",
            )
        if memo.get((a, b), value) != value:
            return (
                f"`memo[{(a, b)}]` devrait valoir C({a},{b}), soit {value}.",
                f"`memo[{(a, b)}]` should be C({a},{b}), which is {value}.",
            )


def trusts_memo(answer, grille, i, j, memo):
    if answer != meilleur(grille, i, j, dict(memo)):
        return (
            "Ici, `memo` contient exprès une valeur inventée : ta fonction doit la relire, sans la recalculer.",
            "Here `memo` holds a made-up value on purpose: your function must read it back, not redo it.",
        )


def forgets(answer, first, second):
    expected = score_optimal(first), score_optimal(second)
    if tuple(answer) != expected:
        return (
            f"Les scores sont {expected}. Reste-t-il dans le dictionnaire les notes d'une autre grille ?",
            f"The scores are {expected}. Does the dictionary still hold another grid's notes?",
        )

# --- MARELLE:cases --- #
small = [[[0, 1], [1, 1]]] + stock("cheese.small")
empty = [[0] * 20 for _ in range(20)]
slow = (
    "Des cases sont recalculées. Chaque résultat, même 0, doit être noté dans `memo`, puis relu.",
    "Some cells are worked out again. Each result, even 0, must be noted in `memo` and read back.",
)

cases(
    meilleur,
    [(g, len(g), len(g[0])) for g in small] + [(exemple, 3, 2)],
    probe=score_and_memo,
    judge=well_noted,
    shown="memo = dict(); meilleur({0}, {1}, {2}, memo), memo",
)
cases(
    meilleur,
    [(exemple, 2, 2, {(2, 2): 50}), (exemple, 3, 4, {(2, 3): 50})],
    judge=trusts_memo,
    may_change=True,
)
cases(meilleur, [(empty, 20, 20, {})], may_change=True, if_slow=slow)
cases(
    score_optimal,
    [([[0, 0], [0, 1]], [[0, 0], [0, 0]])],
    probe=two_grids,
    judge=forgets,
    shown="score_optimal({0}), score_optimal({1})",
)
grids = small + stock("cheese.thin") + stock("cheese.large")[::2] + [empty]
cases(score_optimal, grids, judge="cheese.score", if_slow=slow)
