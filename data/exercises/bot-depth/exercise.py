# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: bot
# order: 294
# level: terminale
# minutes: 30
# programme fr: Récursivité ; parcours en profondeur d'un graphe
# programme en: Recursion; depth-first search of a graph
# file: robot.py
# trial: maze.bots sizes=2,4,7,10,15 count=8

# --- PYODIDE:code --- #
PAS = {"z": (0, -1), "q": (-1, 0), "s": (0, 1), "d": (1, 0)}
RETOUR = {"z": "s", "q": "d", "s": "z", "d": "q"}


def voisines(robot, case):
    # fr: Les couples (lettre, case voisine), sans sortir du labyrinthe
    # fr: ni savoir où sont les murs.
    # en: The pairs (letter, neighbouring cell) inside the maze,
    # en: wherever the walls may be.
    couples = []
    for lettre, (dx, dy) in PAS.items():
        x, y = case[0] + dx, case[1] + dy
        if 0 <= x < robot.largeur and 0 <= y < robot.hauteur:
            couples.append((lettre, (x, y)))
    return couples


def visite(robot, vues):
    case = robot.position
    ...
    for lettre, voisine in voisines(robot, case):
        ...


def explore(robot):
    visite(robot, set())


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(7, 7), (0, 0)))

# --- PYODIDE:corr --- #
PAS = {"z": (0, -1), "q": (-1, 0), "s": (0, 1), "d": (1, 0)}
RETOUR = {"z": "s", "q": "d", "s": "z", "d": "q"}


def voisines(robot, case):
    # fr: Les couples (lettre, case voisine), sans sortir du labyrinthe
    # fr: ni savoir où sont les murs.
    # en: The pairs (letter, neighbouring cell) inside the maze,
    # en: wherever the walls may be.
    couples = []
    for lettre, (dx, dy) in PAS.items():
        x, y = case[0] + dx, case[1] + dy
        if 0 <= x < robot.largeur and 0 <= y < robot.hauteur:
            couples.append((lettre, (x, y)))
    return couples


def visite(robot, vues):
    case = robot.position
    vues.add(case)
    robot.ecrit(case[0], case[1], len(vues))
    for lettre, voisine in voisines(robot, case):
        # fr: `and` n'appelle `avance` que pour une case nouvelle :
        # fr: aucun mur n'est touché deux fois.
        # en: `and` only calls `avance` for a new cell: no wall is hit
        # en: twice.
        if voisine not in vues and robot.avance(lettre):
            visite(robot, vues)
            robot.avance(RETOUR[lettre])


def explore(robot):
    visite(robot, set())


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(7, 7), (0, 0)))

# --- PYODIDE:tests --- #
from simulateur import labyrinthe, partie

assert partie(explore, labyrinthe(4, 1), (1, 0)).gagne
assert partie(explore, labyrinthe(3, 3, 1), (1, 1)).gagne
assert partie(explore, labyrinthe(10, 7, 2), (4, 6)).gagne

# --- MARELLE:function explore --- #
# fr: Qu'est-ce qui empêche le robot de tourner en rond dans une boucle ? À quel moment faut-il
#     ajouter une case à `vues` ?
# en: What keeps the robot from going round a loop for ever? When must a cell be added to `vues`?
# fr: Essaie d'aller sur chaque voisine qui n'est pas dans `vues`. Si `avance` renvoie `True`, le
#     robot y est. C'est le moment de l'appel récursif.
# en: Try to go to each neighbour that is not in `vues`. If `avance` returns `True`, the robot is
#     there. That is the time for the recursive call.
# fr: Après `visite(robot, vues)`, le robot est de nouveau sur la voisine.
#     `robot.avance(RETOUR[lettre])` le ramène sur `case`.
# en: After `visite(robot, vues)`, the robot is on the neighbour again.
#     `robot.avance(RETOUR[lettre])` brings it back to `case`.

# --- MARELLE:bug --- #
# fr: Tes labyrinthes ont-ils des impasses ?
# en: Do your mazes have dead ends?
# - robot.avance(RETOUR[lettre])
# + pass

# --- MARELLE:bug --- #
# fr: Ton robot doit-il parfois descendre jusqu'à la dernière ligne ?
# en: Must your robot ever go down to the last row?
# - 0 <= y < robot.hauteur
# + 0 <= y < robot.hauteur - 1
