# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: project
# order: 395
# level: terminale
# minutes: 120
# programme fr: Programmation objet ; modularité ; programmation événementielle
# programme en: Object-oriented programming; modules; event-driven programming
# file: partie.py
# files: jeu.py, grid_logic.py
# window: jeu.py

# --- PYODIDE:code --- #
class Partie:
    def __init__(self, logique):
        self.logique = logique
        # fr: Les positions par où Rémy est passé. Il est sur la dernière.
        # en: The positions that Rémy has been through. He is on the last.
        self.chemin = [(1, 1)]
        self.score = 0

    def deplacer(self, touche):
        raise NotImplementedError

    def reste_fromage(self, i, j):
        raise NotImplementedError

    def est_finie(self):
        raise NotImplementedError

    def est_gagnee(self):
        raise NotImplementedError


# --- PYODIDE:corr --- #
class Partie:
    def __init__(self, logique):
        self.logique = logique
        self.chemin = [(1, 1)]
        self.score = 0

    def deplacer(self, touche):
        """Avance d'un pas, si la touche et le bord le permettent."""  # fr
        """Takes a step, if the key and the edge allow it."""  # en
        i, j = self.chemin[-1]
        if touche == "Right" and j < self.logique.cols:
            j += 1
        elif touche == "Down" and i < self.logique.rows:
            i += 1
        else:
            return
        self.chemin.append((i, j))
        self.score += self.logique.ExisteFromage(i, j)

    def reste_fromage(self, i, j):
        """True si la case a un fromage que Rémy n'a pas mangé."""  # fr
        """True if the cell holds a cheese that Rémy has not eaten."""  # en
        return self.logique.ExisteFromage(i, j) == 1 and (i, j) not in self.chemin

    def est_finie(self):
        """True si Rémy est en bas à droite."""  # fr
        """True if Rémy is at the bottom right."""  # en
        return self.chemin[-1] == (self.logique.rows, self.logique.cols)

    def est_gagnee(self):
        """True si la partie est finie avec le meilleur score."""  # fr
        """True if the game is over with the best score."""  # en
        return self.est_finie() and self.score == self.logique.max_score


# --- MARELLE:corr jeu.py --- #
# - pass  # 1
# + tk.Button(self.accueil, text=JOUER, command=self.commencer).pack(pady=10)
# - pass  # 2
# + self.partie.deplacer(evenement.keysym)
# - pass  # 3
# + if self.partie.reste_fromage(i, j): self.disque((i, j), 12, "gold")
# - pass  # 4
# + self.tracer(self.partie.logique.optimal_path, 12, "pale green")
# - pass  # 5
# + self.tracer(self.partie.chemin, 4, "blue")
# - pass  # 6
# + self.message.config(text=GAGNE if self.partie.est_gagnee() else PERDU)

# --- PYODIDE:tests --- #
class Couloir:
    # fr: Une seule ligne, avec un fromage sur chaque case sauf la première.
    # en: A single row, with a cheese on every cell but the first.
    def __init__(self, cols):
        self.rows, self.cols, self.max_score = 1, cols, cols - 1
        self.grid = [[0] + [1] * (cols - 1)]
        self.optimal_path = [(1, j) for j in range(1, cols + 1)]

    def ExisteFromage(self, i, j):
        return self.grid[i - 1][j - 1]


assert Partie(Couloir(3)).reste_fromage(1, 2)
assert not Partie(Couloir(3)).est_finie()
assert Partie(Couloir(1)).est_gagnee()
essai = Partie(Couloir(3))
essai.deplacer("Right")
assert essai.chemin == [(1, 1), (1, 2)]

# --- MARELLE:probes --- #
import gc


def meilleur_chemin(grille):
    """The best score, and a path that makes it."""
    meilleurs = {}
    for i, ligne in enumerate(grille, 1):
        for j, fromage in enumerate(ligne, 1):
            score, chemin = max(meilleurs.get(voisine, (0, [])) for voisine in ((i - 1, j), (i, j - 1)))
            meilleurs[i, j] = score + fromage, chemin + [(i, j)]
    return meilleurs[len(grille), len(grille[0])]


class Logique:
    """Stands for the pupil's own class, so that `Partie` is judged apart from it."""

    def __init__(self, grille):
        self.grid, self.rows, self.cols = grille, len(grille), len(grille[0])
        self.max_score, self.optimal_path = meilleur_chemin(grille)

    def ExisteFromage(self, i, j):
        return self.grid[i - 1][j - 1]


def touches_de(chemin):
    return ["Down" if apres[0] > avant[0] else "Right" for avant, apres in zip(chemin, chemin[1:])]


def jouee(grille, touches):
    partie = Partie(Logique(grille))
    for touche in touches:
        partie.deplacer(touche)
    return partie


def posee(grille, chemin):
    """A game that has followed `chemin`. It is played if `deplacer` is right, which may keep more than `chemin` and `score`."""
    score = sum(grille[i - 1][j - 1] for i, j in chemin)
    try:
        partie = jouee([list(ligne) for ligne in grille], touches_de(chemin))
        if (partie.chemin, partie.score) == (chemin, score):
            return partie
    except Exception:
        pass
    partie = Partie(Logique(grille))
    partie.chemin, partie.score = list(chemin), score
    return partie


def apres_touches(grille, touches):
    partie = jouee(grille, touches)
    return {"chemin": partie.chemin, "score": partie.score}


def fromages_restants(grille, chemin):
    partie = posee(grille, chemin)
    return [[1 if partie.reste_fromage(i + 1, j + 1) else 0 for j in range(len(grille[0]))] for i in range(len(grille))]


def finie(grille, chemin):
    return posee(grille, chemin).est_finie()


def gagnee(grille, chemin, _meilleur_score):
    return posee(grille, chemin).est_gagnee()


def touches_pour(gagner):
    """The keys of a best path, or of a worse one, on the grid that the window shows."""
    gc.collect()
    # With two games under way, nothing tells which is on show, and the window is not judged.
    [logique] = {objet.logique for objet in gc.get_objects() if type(objet) is Partie and objet not in vars(module).values()}
    lignes, colonnes = range(1, logique.rows + 1), range(1, logique.cols + 1)
    chemins = [logique.optimal_path, [(1, j) for j in colonnes] + [(i, logique.cols) for i in lignes[1:]],
               [(i, 1) for i in lignes] + [(logique.rows, j) for j in colonnes[1:]]]
    chemin = [chemin for chemin in chemins if tuple(chemin[0]) == (1, 1) and len(chemin) == len(chemins[1])
              and (sum(logique.ExisteFromage(i, j) for i, j in chemin) == logique.max_score) == gagner][0]
    return touches_de(chemin)


def meilleures_touches():
    return touches_pour(True)


def mauvaises_touches():
    return touches_pour(False)


# --- MARELLE:cases --- #
grilles = [grille for grille in stock("cheese.small") if min(len(grille), len(grille[0])) >= 2][::2]
parties = [(grille, random.choices(["Right", "Down"], k=longueur))
           for grille in grilles for longueur in (2, len(grille) + len(grille[0]) - 1, 30)]
positions = [(grille, apres_touches(grille, touches)["chemin"]) for grille, touches in parties]
egarees = [(grille, random.choices(["Right", "Down", "Left", "Up", "space"], k=6)) for grille in grilles]
cases("deplacer", parties + egarees, probe=apres_touches, shown="deplacer(touche) for touche in {1}  # grid = {0}")
cases("reste_fromage", positions, probe=fromages_restants, shown="reste_fromage(i, j)  # chemin = {1}, grid = {0}")
cases("est_finie", positions, probe=finie, shown="est_finie()  # chemin = {1}, grid = {0}")
# Where two paths are the best, that of the transposed grid is the other one.
meilleures = [(grille, chemin) for grille in grilles
              for chemin in (meilleur_chemin(grille)[1], [(i, j) for j, i in meilleur_chemin(list(zip(*grille)))[1]])]
inachevees = [(grille, chemin[:-1]) for grille, chemin in meilleures]
cases("est_gagnee", [(grille, chemin, meilleur_chemin(grille)[0]) for grille, chemin in positions + meilleures + inachevees],
      probe=gagnee, shown="est_gagnee()  # chemin = {1}, max_score = {2}, grid = {0}")
window("jouer|commenc|d[ée]marr|play|start", None, wins=meilleures_touches, loses=mauvaises_touches,
       won="meilleur score|best score", lost="mieux|better")

# --- MARELLE:function deplacer --- #
# points: 3
# fr: Où est Rémy avant le pas ? Laquelle de ses deux coordonnées chaque touche change-t-elle ?
# en: Where is Rémy before the step? Which of his two coordinates does each key change?
# fr: Pars de `i, j = self.chemin[-1]`. Le pas n'a lieu que si la nouvelle case est dans la grille.
# en: Start from `i, j = self.chemin[-1]`. The step only happens if the new cell is in the grid.
# fr: Après un pas, et seulement alors, ajoute `(i, j)` au chemin. Ajoute aussi
#     `self.logique.ExisteFromage(i, j)` au score.
# en: After a step, and only then, add `(i, j)` to the path. Add `self.logique.ExisteFromage(i, j)`
#     to the score too.

# --- MARELLE:function reste_fromage --- #
# fr: La grille ne change jamais. Qu'est-ce qui dit qu'un fromage a été mangé ?
# en: The grid never changes. What tells that a cheese has been eaten?
# fr: Rémy a mangé tout ce qui se trouve sur `self.chemin`.
# en: Rémy has eaten all that lies on `self.chemin`.
# fr: Il faut deux conditions : `ExisteFromage(i, j)` vaut 1, et `(i, j) not in self.chemin`.
# en: It takes two conditions: `ExisteFromage(i, j)` is 1, and `(i, j) not in self.chemin`.

# --- MARELLE:function est_finie --- #
# fr: Quelle est la position de la dernière case ?
# en: What is the position of the last cell?
# fr: Les positions se comptent de 1 : la dernière ligne est `self.logique.rows`.
# en: Positions count from 1: the last row is `self.logique.rows`.
# fr: Compare `self.chemin[-1]` à un tuple de deux nombres.
# en: Compare `self.chemin[-1]` with a tuple of two numbers.

# --- MARELLE:function est_gagnee --- #
# fr: Plusieurs chemins peuvent être les meilleurs. Qu'ont-ils en commun ?
# en: Several paths may be the best. What do they have in common?
# fr: Compare des scores, et non des chemins.
# en: Compare scores, not paths.
# fr: Il faut deux conditions : `self.est_finie()`, et `self.score == self.logique.max_score`.
# en: It takes two conditions: `self.est_finie()`, and `self.score == self.logique.max_score`.

# --- MARELLE:bug --- #
# fr: Tes tests poussent-ils Rémy contre un bord ?
# en: Do your tests push Rémy against an edge?
# - j < self.logique.cols:
# + j <= self.logique.cols:

# --- MARELLE:bug --- #
# fr: Le joueur n'appuie pas toujours sur la bonne touche.
# en: The player does not always press the right key.
# - elif touche == "Down" and
# + elif touche != "Right" and

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils une case après le passage de Rémy ?
# en: Do your tests look at a cell after Rémy has been there?
# - (i, j) not in self.chemin
# + (i, j) != self.chemin[-1]

# --- MARELLE:bug --- #
# fr: Suffit-il d'atteindre la dernière ligne ?
# en: Is it enough to reach the last row?
# - self.chemin[-1] == (self.logique.rows, self.logique.cols)
# + self.chemin[-1][0] == self.logique.rows

# --- MARELLE:bug --- #
# fr: Rémy peut avoir tout mangé avant d'être arrivé.
# en: Rémy may have eaten everything before he arrives.
# - self.est_finie() and self.score
# + self.score
