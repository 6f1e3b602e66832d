# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 250
# level: terminale
# minutes: 20
# programme fr: Graphes : liste de successeurs, matrice d'adjacence
# programme en: Graphs: successor lists, adjacency matrix
# file: graphe.py

# --- PYODIDE:env --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]


def voisines(murs, case):
    """Les cases à un pas de celle-ci."""  # fr
    """The cells one step from this one."""  # en
    x, y = case
    autour = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [autour[k] for k in range(4) if murs[y][x][k] == "0"]

# --- PYODIDE:code --- #
def graphe(murs):
    ...


def matrice(murs):
    ...

# --- PYODIDE:corr --- #
def graphe(murs):
    """Associe à chaque case la liste de ses voisines."""  # fr
    """Maps each cell to the list of its neighbours."""  # en
    successeurs = {}
    for y in range(len(murs)):
        for x in range(len(murs[y])):
            successeurs[(x, y)] = voisines(murs, (x, y))
    return successeurs


def matrice(murs):
    """La matrice d'adjacence du labyrinthe."""  # fr
    """The maze's adjacency matrix."""  # en
    largeur = len(murs[0])
    n = largeur * len(murs)
    m = [[0] * n for _ in range(n)]
    for (x, y), liste in graphe(murs).items():
        for vx, vy in liste:
            m[y * largeur + x][vy * largeur + vx] = 1
    return m

# --- PYODIDE:tests --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]
assert len(graphe(exemple)) == 6
assert sorted(graphe(exemple)[(1, 0)]) == [(1, 1), (2, 0)]
assert matrice(exemple)[3] == [1, 0, 0, 0, 1, 0]
assert matrice([["1011", "0111"]]) == [[0, 1], [1, 0]]

# --- PYODIDE:secrets --- #
assert len(graphe([["1111"]])) == 1
assert matrice([["1111"]]) == [[0]]

# --- MARELLE:function graphe --- #
# fr: Les clés du dictionnaire sont les cases. Un tuple comme `(1, 0)` peut servir de clé.
# en: The dictionary's keys are the cells. A tuple such as `(1, 0)` can be a key.
# fr: Pars d'un dictionnaire vide, `successeurs = {}`. Parcours toutes les cases avec deux boucles,
#     sur y et sur x.
# en: Start from an empty dictionary, `successeurs = {}`. Go through all the cells with two loops,
#     over y and x.
# fr: Pour chaque case, même sans voisine : `successeurs[(x, y)] = voisines(murs, (x, y))`.
# en: For each cell, even one with no neighbour: `successeurs[(x, y)] = voisines(murs, (x, y))`.

# --- MARELLE:function matrice --- #
# fr: La matrice a une ligne et une colonne par case. Combien de cases lit-on avant `(x, y)` ?
# en: The matrix has a row and a column for each cell. How many cells are read before `(x, y)`?
# fr: Le numéro de `(x, y)` est `y * largeur + x`. Pars d'une matrice de 0, et place un 1 pour
#     chaque voisine de chaque case.
# en: The number of `(x, y)` is `y * largeur + x`. Start from a matrix of 0, and put a 1 for each
#     neighbour of each cell.
# fr: Crée-la par `[[0] * n for _ in range(n)]`. Avec `[[0] * n] * n`, toutes les lignes seraient
#     une seule et même liste.
# en: Make it with `[[0] * n for _ in range(n)]`. With `[[0] * n] * n`, all the rows would be one
#     and the same list.

# --- MARELLE:bug --- #
# fr: Tous tes labyrinthes sont-ils carrés ?
# en: Are all your mazes square?
# - range(len(murs[y]))
# + range(len(murs))

# --- MARELLE:bug --- #
# fr: Une case murée de tous côtés est-elle un sommet ?
# en: Is a cell that is walled on all sides a vertex?
# - successeurs[(x, y)] = voisines(murs, (x, y))
# + if murs[y][x] != "1111": successeurs[(x, y)] = voisines(murs, (x, y))

# --- MARELLE:bug --- #
# fr: Vérifies-tu les 0 de la matrice, autant que ses 1 ?
# en: Do you check the 0 of the matrix as well as its 1?
# - [[0] * n for _ in range(n)]
# + [[0] * n] * n

# --- MARELLE:bug --- #
# fr: Avec une seule ligne de cases, toutes les numérotations se ressemblent.
# en: With a single row of cells, all numberings look alike.
# - m[y * largeur + x][vy * largeur + vx]
# + m[x * len(murs) + y][vx * len(murs) + vy]

# --- MARELLE:judges --- #
def same_graph(answer, murs):
    expected = graphe(murs)
    for cell in answer.keys():
        if cell not in expected:
            return f"La clé {cell!r} n'est pas une case.", f"The key {cell!r} is not a cell."
    for cell, around in expected.items():
        if cell not in answer:
            return f"Il manque la clé {cell}.", f"The key {cell} is missing."
        if sorted(map(tuple, answer[cell])) != sorted(around):
            return f"Les voisines de {cell} sont {around}.", f"The neighbours of {cell} are {around}."

# --- MARELLE:cases --- #
small = [murs for murs, _, _ in stock("maze.small")]
large = [murs for murs, _, _ in stock("maze.large")]

thin = [murs for murs, _, _ in stock("maze.thin")]
cases(graphe, small + thin + large[:2], judge=same_graph, shrink="maze")
cases(matrice, [murs for murs in small[::2] + thin if len(murs) * len(murs[0]) <= 32], shrink="maze")
