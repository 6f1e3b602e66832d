# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# kind: test
# order: 315
# level: première
# minutes: 15
# programme fr: Spécification ; utiliser des jeux de tests
# programme en: Specification; using test suites
# file: tests_chemin.py

# --- PYODIDE:env --- #
def chemin_valide(grille, chemin):
    """Rémy peut-il traverser la grille par ce chemin ?"""  # fr
    """Can Rémy cross the grid by this path?"""  # en
    if len(chemin) == 0:
        return False
    if chemin[0] != (1, 1):
        return False
    if chemin[-1] != (len(grille), len(grille[0])):
        return False
    for k in range(1, len(chemin)):
        bas = chemin[k][0] - chemin[k - 1][0]
        droite = chemin[k][1] - chemin[k - 1][1]
        if (bas, droite) not in [(0, 1), (1, 0)]:
            return False
    return True

# --- PYODIDE:code --- #
grille = [[0, 1],
          [1, 0]]

assert chemin_valide(grille, [(1, 1), (1, 2), (2, 2)])

# --- PYODIDE:corr --- #
grille = [[0, 1, 0],
          [1, 0, 0]]

assert chemin_valide(grille, [(1, 1), (1, 2), (2, 2), (2, 3)])

# fr: Vide, mal parti, mal arrivé.
# en: Empty, a wrong start, a wrong end.
assert not chemin_valide(grille, [])
assert not chemin_valide(grille, [(1, 2), (2, 2), (2, 3)])
assert not chemin_valide(grille, [(1, 1), (1, 2), (2, 2)])

# fr: Un saut, une diagonale, un retour en arrière.
# en: A jump, a diagonal, a step back.
assert not chemin_valide(grille, [(1, 1), (1, 3), (2, 3)])
assert not chemin_valide(grille, [(1, 1), (2, 2), (2, 3)])
assert not chemin_valide(
    grille, [(1, 1), (2, 1), (2, 2), (1, 2), (1, 3), (2, 3)]
)

# --- MARELLE:function chemin_valide --- #
# fr: Prends les quatre conditions une par une. Écris un chemin qui enfreint celle-là, mais respecte
#     les autres.
# en: Take the four conditions one by one. Write a path that breaks that one, but keeps the others.
# fr: Il y a plusieurs façons de faire un pas interdit. Essaie aussi une grille qui n'est pas
#     carrée : un arbitre peut confondre L et C.
# en: There are several ways to take a forbidden step. Try a grid that is not square too: a referee
#     may mix up L and C.
# fr: Prends une grille 2×3. Essaie un chemin juste, la liste vide, un mauvais départ et une
#     mauvaise arrivée. Essaie enfin un saut, une diagonale et un pas vers le haut.
# en: Take a 2×3 grid. Try a right path, the empty list, a wrong start and a wrong end. Last, try a
#     jump, a diagonal and a step up.

# --- MARELLE:bug --- #
# fr: Quel est le plus petit argument que l'on puisse donner ?
# en: What is the smallest argument that can be given?
# - if len(chemin) == 0:
# + if False:

# --- MARELLE:bug --- #
# fr: Une version laisse Rémy prendre de l'avance.
# en: One version lets Rémy have a head start.
# - if chemin[0] != (1, 1):
# + if False:

# --- MARELLE:bug --- #
# fr: Une version ne regarde pas si Rémy va jusqu'au bout.
# en: One version does not look whether Rémy goes all the way.
# - if chemin[-1] != (len(grille), len(grille[0])):
# + if False:

# --- MARELLE:bug --- #
# fr: Toutes tes grilles sont-elles carrées ?
# en: Are all your grids square?
# - (len(grille), len(grille[0]))
# + (len(grille[0]), len(grille))

# --- MARELLE:bug --- #
# fr: Une version regarde la direction d'un pas, et rien d'autre.
# en: One version looks at a step's direction, and nothing else.
# - (bas, droite) not in [(0, 1), (1, 0)]
# + min(bas, droite) != 0

# --- MARELLE:bug --- #
# fr: Une version comprend mal le « ou » de la condition 4.
# en: One version misreads the "or" of condition 4.
# - [(0, 1), (1, 0)]
# + [(0, 1), (1, 0), (1, 1)]

# --- MARELLE:bug --- #
# fr: Une version regarde la longueur d'un pas, et rien d'autre.
# en: One version looks at a step's length, and nothing else.
# - (bas, droite) not in [(0, 1), (1, 0)]
# + abs(bas) + abs(droite) != 1
