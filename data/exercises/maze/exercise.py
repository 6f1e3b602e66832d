# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 280
# level: terminale
# minutes: 30
# programme fr: Algorithmes sur les graphes : parcours en largeur, recherche d'un chemin
# programme en: Graph algorithms: breadth-first search, finding a path
# file: labyrinthe.py
# report: yes

# --- PYODIDE:code --- #
# en: The way out of a maze. Replace `raise` by your code.
# en: Add a docstring and assertions.
# fr: Sortir d'un labyrinthe. Remplace `raise` par ton code.
# fr: Écris une docstring et des assertions.
from __future__ import annotations

# en: `murs[y][x]` gives the left, right, top and bottom
# en: walls of the cell (x, y).
# fr: `murs[y][x]` donne les murs de gauche, de droite,
# fr: du haut et du bas de la case (x, y).
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]


def plus_court_chemin(
    murs: list[list[str]], depart: tuple[int, int], sortie: tuple[int, int]
) -> str | None:
    raise NotImplementedError


# --- PYODIDE:corr --- #
from collections import deque

# fr: Dans l'ordre des quatre caractères d'une case.
# en: In the order of a cell's four characters.
PAS = [("q", -1, 0), ("d", 1, 0), ("z", 0, -1), ("s", 0, 1)]


def plus_court_chemin(murs, depart, sortie):
    """Les lettres d'un plus court chemin de depart à sortie, ou None."""  # fr
    """The letters of a shortest way from depart to sortie, or None."""  # en
    # fr: Chaque case vue, avec le chemin qui y mène.
    # en: Each cell seen, with the way that leads to it.
    chemins = {depart: ""}
    file = deque([depart])
    while file:
        x, y = file.popleft()
        if (x, y) == sortie:
            return chemins[x, y]
        for mur, (lettre, dx, dy) in zip(murs[y][x], PAS):
            voisine = (x + dx, y + dy)
            if mur == "0" and voisine not in chemins:
                chemins[voisine] = chemins[x, y] + lettre
                file.append(voisine)
    return None


# --- PYODIDE:tests --- #
couloir = [["1110", "1010", "0110"], ["1001", "0101", "1101"]]
assert "".join(plus_court_chemin(couloir, (0, 0), (2, 1))).lower() == "sdzds"
assert plus_court_chemin([["1111", "1111"]], (0, 0), (1, 0)) is None

# --- MARELLE:cases --- #
OUBLI = ("La recherche revient peut-être sur des cases déjà visitées. Il faut retenir celles qui ont été vues.",
         "The search may be coming back to cells that it has visited. It must remember those that it has seen.")
TARD = ("Une même case entre peut-être souvent dans la file. Il faut la marquer comme vue quand elle y entre, "
        "et non quand elle en sort.",
        "A cell may be entering the queue many times. Mark it as seen when it enters, not when it leaves.")
# Its 40 million shortest ways stop a search that visits a cell twice.
salle = [[f"{x == 0:d}{x == 14:d}{y == 0:d}{y == 14:d}" for x in range(15)] for y in range(15)]

cases(plus_court_chemin, stock("maze.small"), judge="maze.route", shrink="maze", if_slow=OUBLI)
cases(plus_court_chemin, [(salle, (0, 0), (14, 14))], judge="maze.route", shrink="maze", if_slow=TARD)
cases(plus_court_chemin, stock("maze.thin") + stock("maze.large")[:-3], judge="maze.route", shrink="maze")

# --- MARELLE:function plus_court_chemin --- #
# fr: Commence par une petite fonction : quelles cases peut-on atteindre en un seul pas ?
# en: Start with a small function: which cells can be reached in a single move?
# fr: Garde dans une file les cases à traiter. Garde dans un dictionnaire le chemin qui mène à
#     chaque case vue.
# en: Keep the cells to deal with in a queue. Keep in a dictionary the way to each cell that you
#     have seen.
# fr: Retire la première case de la file. Regarde ses voisines qui ne sont pas dans le dictionnaire.
#     Note leur chemin, et ajoute-les à la file. Si la file se vide, renvoie `None`.
# en: Take the first cell from the queue. Look at its neighbours that are not in the dictionary.
#     Note their way, and add them to the queue. If the queue runs out, return `None`.

# --- MARELLE:bug --- #
# fr: Dans tes labyrinthes, y a-t-il parfois plusieurs chemins ?
# en: In your mazes, is there ever more than one way?
# - file.popleft()
# + file.pop()

# --- MARELLE:bug --- #
# fr: La sortie est-elle toujours accessible ?
# en: Can the exit always be reached?
# - return None
# + return ""

# --- MARELLE:bug --- #
# fr: Tes chemins vont-ils dans toutes les directions ?
# en: Do your ways go in every direction?
# - if mur == "0" and
# + if mur == "0" and lettre != "q" and

# --- MARELLE:bug --- #
# fr: Un chemin lu à l'envers passerait-il tes tests ?
# en: Would a way that is read backwards pass your tests?
# - chemins[x, y] + lettre
# + lettre + chemins[x, y]

# --- MARELLE:bug --- #
# fr: Tes tests verraient-ils que x et y ont été échangés dans la sortie ?
# en: Would your tests notice that x and y were exchanged in the exit?
# - if (x, y) == sortie:
# + if (y, x) == sortie:
