# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: project
# order: 390
# level: terminale
# minutes: 120
# programme fr: Programmation objet ; programmation dynamique
# programme en: Object-oriented programming; dynamic programming
# file: grid_logic.py

# --- PYODIDE:code --- #
class GridLogic:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        # fr: La case (i, j) est grid[i - 1][j - 1] : 1 pour un fromage, sinon 0.
        # en: The cell (i, j) is grid[i - 1][j - 1]: 1 for a cheese, else 0.
        self.grid = [[0] * cols for _ in range(rows)]
        self.dp_table = []
        self.max_score = 0
        self.optimal_path = []

    def ExisteFromage(self, i, j):
        raise NotImplementedError

    def compute_optimal_score_dp(self):
        raise NotImplementedError

    def compute_optimal_path_dp(self):
        raise NotImplementedError

    def generate_strategic_grid(self):
        raise NotImplementedError

    def get_complexity_analysis(self):
        raise NotImplementedError


# --- PYODIDE:corr --- #
import random


class GridLogic:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.grid = [[0] * cols for _ in range(rows)]
        self.dp_table = []
        self.max_score = 0
        self.optimal_path = []

    def ExisteFromage(self, i, j):
        return self.grid[i - 1][j - 1]

    def C(self, i, j):
        """Hors de la grille, -1 : une telle voisine ne gagne jamais."""  # fr
        """Outside the grid, -1: such a neighbour never wins."""  # en
        return self.dp_table[i - 1][j - 1] if i >= 1 and j >= 1 else -1

    def compute_optimal_score_dp(self):
        self.dp_table = [[0] * self.cols for _ in range(self.rows)]
        for i in range(1, self.rows + 1):
            for j in range(1, self.cols + 1):
                if (i, j) != (1, 1):
                    self.dp_table[i - 1][j - 1] = max(self.C(i - 1, j), self.C(i, j - 1)) + self.ExisteFromage(i, j)
        self.max_score = self.C(self.rows, self.cols)
        return self.max_score

    def compute_optimal_path_dp(self):
        i, j = self.rows, self.cols
        chemin = [(i, j)]
        while (i, j) != (1, 1):
            if self.C(i - 1, j) >= self.C(i, j - 1):
                i -= 1
            else:
                j -= 1
            chemin.append((i, j))
        self.optimal_path = chemin[::-1]
        return self.optimal_path

    def generate_strategic_grid(self):
        # fr: Un appât à droite du départ écarte le glouton de la première colonne, qui est pleine.
        # fr: Ailleurs, il n'y a de fromage que sur une diagonale : un chemin n'en croise qu'un.
        # en: A bait on the right of the start keeps the greedy player from the first column, which is full.
        # en: Elsewhere there is cheese on one diagonal only: a path meets just one of those.
        self.grid = [[0] * self.cols for _ in range(self.rows)]
        self.grid[0][1] = 1
        for i in range(2, self.rows):
            self.grid[i][0] = 1
        for j in range(2, min(self.rows, self.cols)):
            self.grid[self.rows - 1 - j][j] = random.randint(0, 1)

    def get_complexity_analysis(self):
        return (f"Tableau : Θ(L×C) en temps et en mémoire, soit {self.rows * self.cols} cases. "  # fr
                f"Chemin : Θ(L+C), soit {self.rows + self.cols - 2} pas.")  # fr
        return (f"Table: Θ(L×C) in time and in space, that is {self.rows * self.cols} cells. "  # en
                f"Path: Θ(L+C), that is {self.rows + self.cols - 2} steps.")  # en


# --- PYODIDE:tests --- #
# fr: Ces tests valent pour la classe du fichier de départ.
# en: These tests are for the class of the starter file.
if "GridLogic" in globals() and getattr(GridLogic(5, 5), "grid", None) == [[0] * 5] * 5:
    jeu = GridLogic(5, 5)
    jeu.grid[0][1] = jeu.grid[2][0] = jeu.grid[3][0] = 1
    assert jeu.ExisteFromage(1, 2) == 1
    jeu.compute_optimal_score_dp()
    assert jeu.max_score == 2
    jeu.compute_optimal_path_dp()
    assert tuple(jeu.optimal_path[3]) == (4, 1)

# --- MARELLE:probes --- #
METHODES = ("ExisteFromage", "compute_optimal_score_dp", "compute_optimal_path_dp", "generate_strategic_grid",
            "get_complexity_analysis")


def neuf(rows, cols):
    """The assignment does not name the class."""
    classes = [valeur for valeur in vars(module).values() if isinstance(valeur, type)]
    return max(classes, key=lambda classe: sum(hasattr(classe, nom) for nom in METHODES))(rows, cols)


def fromages(jeu):
    return [[jeu.ExisteFromage(i + 1, j + 1) for j in range(jeu.cols)] for i in range(jeu.rows)]


def sur(grille):
    """A game on `grille`. One that keeps its cheese in another way than the starter plays on its own grid."""
    jeu = neuf(len(grille), len(grille[0]))
    sienne = getattr(jeu, "grid", None)
    if isinstance(sienne, list) and [[case in (0, 1) for case in ligne] for ligne in sienne] == [
            [True] * len(ligne) for ligne in grille]:
        jeu.grid = [list(ligne) for ligne in grille]
        return jeu, {}
    jeu.generate_strategic_grid()
    return jeu, {"grid": fromages(jeu)}


def lecture(grille):
    jeu, resultat = sur(grille)
    return {"ExisteFromage": fromages(jeu), **resultat}


def score(grille):
    jeu, resultat = sur(grille)
    jeu.compute_optimal_score_dp()
    return {"max_score": jeu.max_score, "dp_table": jeu.dp_table, **resultat}


def chemin(grille):
    jeu, resultat = sur(grille)
    jeu.compute_optimal_score_dp()
    jeu.compute_optimal_path_dp()
    return {"optimal_path": jeu.optimal_path, **resultat}


def chemin_refait(grille):
    jeu, resultat = sur(grille)
    for _ in range(2):
        jeu.compute_optimal_score_dp()
        jeu.compute_optimal_path_dp()
    return {"optimal_path": jeu.optimal_path, **resultat}


def piege(rows, cols):
    jeu = neuf(rows, cols)
    jeu.generate_strategic_grid()
    return fromages(jeu)


def analyse(rows, cols):
    return str(neuf(rows, cols).get_complexity_analysis())


# --- MARELLE:judges --- #
import re


def resolu(grille):
    jeu = GridLogic(len(grille), len(grille[0]))
    jeu.grid = grille
    jeu.compute_optimal_score_dp()
    return jeu


def juge_lecture(reponse, grille):
    lue = reponse["ExisteFromage"]
    if lue != reponse.get("grid", grille) or {case for ligne in lue for case in ligne} != {0, 1}:
        return ("ExisteFromage(i, j) vaut 1 si la case a un fromage, sinon 0. i et j se comptent de 1.",
                "ExisteFromage(i, j) is 1 if the cell holds cheese, else 0. i and j count from 1.")


def juge_score(reponse, grille):
    """The table may have one more row and column, so that its indexes count from 1."""
    jeu = resolu(reponse.get("grid", grille))
    table = [list(ligne[-jeu.cols:]) for ligne in reponse["dp_table"][-jeu.rows:]]
    for i in range(jeu.rows):
        for j in range(jeu.cols):
            if table[i][j] != jeu.dp_table[i][j]:
                return (f"C({i + 1},{j + 1}) vaut {jeu.dp_table[i][j]}, et dp_table donne {table[i][j]}.",
                        f"C({i + 1},{j + 1}) is {jeu.dp_table[i][j]}, and dp_table gives {table[i][j]}.")
    if reponse["max_score"] != jeu.max_score or jeu.max_score == 0:
        return "max_score doit valoir C(L,C).", "max_score must be C(L,C)."


def juge_chemin(reponse, grille):
    jeu, positions = resolu(reponse.get("grid", grille)), [tuple(position) for position in reponse["optimal_path"]]
    pas = {(i - h, j - g) for (h, g), (i, j) in zip(positions, positions[1:])}
    if positions[:1] + positions[-1:] != [(1, 1), (jeu.rows, jeu.cols)] or not pas <= {(0, 1), (1, 0)}:
        return ("optimal_path va de (1, 1) à (L, C), d'un pas à droite ou en bas à la fois.",
                "optimal_path goes from (1, 1) to (L, C), one step right or down at a time.")
    manges = sum(jeu.ExisteFromage(i, j) for i, j in positions[1:])
    if manges < jeu.max_score:
        return (f"Ce chemin mange {manges} fromage(s), et le meilleur {jeu.max_score}.",
                f"This path eats {manges} cheese(s), and the best {jeu.max_score}.")


def juge_piege(grille, rows, cols):
    if [len(ligne) for ligne in grille] != [cols] * rows or grille[0][0] != 0:
        return ("La grille a rows lignes et cols colonnes, et son départ n'a pas de fromage.",
                "The grid has rows rows and cols columns, and its start holds no cheese.")
    if not {case for ligne in grille for case in ligne} <= {0, 1}:
        return "Chaque case vaut 1 ou 0.", "Each cell is 1 or 0."
    # The most that the greedy player eats from each cell on, with the luckiest ties.
    glouton = {}
    for i in reversed(range(rows)):
        for j in reversed(range(cols)):
            choix = [(grille[y][x], glouton[y, x]) for y, x in ((i + 1, j), (i, j + 1)) if (y, x) in glouton]
            glouton[i, j] = sum(max(choix, default=()))
    if glouton[0, 0] >= resolu(grille).max_score:
        return (f"Sur cette grille, un glouton peut manger {glouton[0, 0]} fromage(s), autant que le meilleur chemin.",
                f"On this grid a greedy player can eat {glouton[0, 0]} cheese(s), as many as the best path.")


def juge_analyse(texte, rows, cols):
    if not re.search(rf"[OΘθ] ?\(|[Tt]h[eê]ta|\b{rows * cols}\b", texte):
        return "L'analyse donne le coût, en notation Θ ou O.", "The analysis gives the cost, in Θ or O notation."


# --- MARELLE:cases --- #
# A constructor may look for a trap, and the smallest grids have none.
grilles = [grille for grille in stock("cheese.small") + stock("cheese.traps") + stock("cheese.large")[::8]
           if min(len(grille), len(grille[0])) >= 5]
bandes = [grille[:5] for grille in stock("cheese.large")[1:3]]
grilles += bandes + [[list(colonne) for colonne in zip(*bande)] for bande in bandes]
tailles = [(5, 5), (5, 7), (7, 5), (8, 8), (5, 16), (16, 5), (12, 12)]
cases("ExisteFromage", grilles[::8], probe=lecture, judge=juge_lecture, shown="ExisteFromage(i, j)  # grid = {0}")
cases("compute_optimal_score_dp", grilles, probe=score, judge=juge_score, shown="compute_optimal_score_dp()  # grid = {0}")
cases("compute_optimal_path_dp", grilles, probe=chemin, judge=juge_chemin, shown="compute_optimal_path_dp()  # grid = {0}")
cases("compute_optimal_path_dp", grilles[:1], probe=chemin_refait, judge=juge_chemin,
      shown="compute_optimal_path_dp(); compute_optimal_path_dp()  # grid = {0}")
cases("generate_strategic_grid", [taille for taille in tailles for _ in range(4)], probe=piege, judge=juge_piege,
      hide_expected=True, shown="GridLogic({0}, {1}).generate_strategic_grid()")
cases("get_complexity_analysis", tailles, probe=analyse, judge=juge_analyse,
      hide_expected=True, shown="GridLogic({0}, {1}).get_complexity_analysis()")

# --- MARELLE:function ExisteFromage --- #
# fr: Où la case (1, 1) est-elle rangée dans `self.grid` ?
# en: Where is the cell (1, 1) kept in `self.grid`?
# fr: Les positions commencent à 1. Les indices de Python commencent à 0.
# en: Positions start at 1. Python's indexes start at 0.
# fr: La case (i, j) est `self.grid[i - 1][j - 1]`.
# en: The cell (i, j) is `self.grid[i - 1][j - 1]`.

# --- MARELLE:function compute_optimal_score_dp --- #
# points: 3
# fr: De quelles cases Rémy peut-il arriver en (i, j) ?
# en: From which cells can Rémy reach (i, j)?
# fr: Remplis `dp_table` ligne par ligne : les deux voisines sont alors déjà calculées.
# en: Fill `dp_table` row by row: both neighbours are then already worked out.
# fr: Traite à part (1, 1), la première ligne et la première colonne. `max_score` est la dernière case.
# en: Deal apart with (1, 1), the first row and the first column. `max_score` is the last cell.

# --- MARELLE:function compute_optimal_path_dp --- #
# points: 2
# fr: Regarde les deux voisines de la dernière case dans `dp_table`. De laquelle Rémy est-il venu ?
# en: Look at the last cell's two neighbours in `dp_table`. Which did Rémy come from?
# fr: Recule depuis (L, C) vers la voisine dont le `C` est le plus grand.
# en: Step back from (L, C) to the neighbour whose `C` is the greater.
# fr: Sur un bord, il n'y a qu'une voisine. Inverse l'ordre de la liste avant de la ranger dans
#     `optimal_path`.
# en: On an edge there is only one neighbour. Reverse the list before you put it in `optimal_path`.

# --- MARELLE:function generate_strategic_grid --- #
# points: 3
# fr: Une fois parti à droite, quelles cases le glouton ne peut-il plus atteindre ?
# en: Once it has gone right, which cells can the greedy player no longer reach?
# fr: Mets un appât d'un côté du départ, et un trésor plus loin de l'autre.
# en: Put a bait on one side of the start, and a treasure further along the other.
# fr: Ce que tu ajoutes au hasard ne doit pas permettre au glouton de rattraper son retard.
# en: What you add at random must not let the greedy player catch up.

# --- MARELLE:function get_complexity_analysis --- #
# fr: Combien de fois chaque case du tableau est-elle calculée ?
# en: How many times is each cell of the table worked out?
# fr: Le tableau a L×C cases. Un chemin fait L + C - 2 pas.
# en: The table has L×C cells. A path takes L + C - 2 steps.
# fr: Renvoie un texte, par exemple une f-string où figure `self.rows * self.cols`.
# en: Return a text, such as an f-string with `self.rows * self.cols` in it.

# --- MARELLE:bug --- #
# fr: Tes tests verraient-ils que lignes et colonnes ont été échangées ?
# en: Would your tests notice that rows and columns were exchanged?
# - return self.grid[i - 1][j - 1]
# + return self.grid[j - 1][i - 1]

# --- MARELLE:bug --- #
# fr: Tes grilles ont-elles du fromage qu'aucun meilleur chemin ne mange ?
# en: Do your grids have cheese that no best path eats?
# - self.max_score = self.C(self.rows, self.cols)
# + self.max_score = sum(map(sum, self.grid))

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils où commence le chemin ?
# en: Do your tests look at where the path starts?
# - chemin[::-1]
# + chemin

# --- MARELLE:bug --- #
# fr: Tes tests font-ils jouer un glouton sur la grille engendrée ?
# en: Do your tests have a greedy player play the generated grid?
# - self.grid[0][1] = 1
# + self.grid[1][0] = 1
