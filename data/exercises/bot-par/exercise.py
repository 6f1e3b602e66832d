# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: bot
# order: 298
# level: terminale
# minutes: 60
# programme fr: Parcours en largeur ; algorithmes gloutons
# programme en: Breadth-first search; greedy algorithms
# file: robot.py
# trial: maze.bots mode=exit sizes=8,10,12 count=20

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


def rejoins(robot, chemins, but):
    # fr: Ramène le robot au départ en défaisant son chemin, puis le
    # fr: conduit au but. Aucun choc.
    # en: Takes the robot back to the start by undoing its route, then
    # en: leads it to `but`. No hit.
    if robot.position != but:
        for lettre in reversed(chemins[robot.position]):
            robot.avance(RETOUR[lettre])
        for lettre in chemins[but]:
            robot.avance(lettre)


def explore(robot):
    ...


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(10, 10), (0, 0), (9, 9)))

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


def rejoins(robot, chemins, but):
    # fr: Ramène le robot au départ en défaisant son chemin, puis le
    # fr: conduit au but. Aucun choc.
    # en: Takes the robot back to the start by undoing its route, then
    # en: leads it to `but`. No hit.
    if robot.position != but:
        for lettre in reversed(chemins[robot.position]):
            robot.avance(RETOUR[lettre])
        for lettre in chemins[but]:
            robot.avance(lettre)


def meilleur_essai(robot, chemins, murs):
    # fr: Un parcours en largeur des cases inconnues, depuis la sortie.
    # fr: Il compte aussi les plus courtes routes de chacune : plus il y
    # fr: en a, moins un mur risque de les couper toutes.
    # en: A breadth-first search of the unknown cells, from the exit. It
    # en: also counts the shortest routes of each: the more there are,
    # en: the less likely it is that walls cut them all.
    distance = {robot.sortie: 0}
    routes = {robot.sortie: 1}
    file = [robot.sortie]
    essais = []
    for case in file:
        robot.ecrit(case[0], case[1], distance[case])
        for lettre, voisine in voisines(robot, case):
            if (case, voisine) in murs:
                continue
            if voisine in chemins:
                essais.append((distance[case], -routes[case], voisine, RETOUR[lettre], case))
            elif voisine not in distance:
                distance[voisine] = distance[case] + 1
                routes[voisine] = routes[case]
                file.append(voisine)
            elif distance[voisine] == distance[case] + 1:
                routes[voisine] += routes[case]
    return min(essais)[2:]


def explore(robot):
    chemins = {robot.depart: ""}
    murs = set()
    while True:
        case, lettre, visee = meilleur_essai(robot, chemins, murs)
        rejoins(robot, chemins, case)
        if robot.avance(lettre):
            chemins[visee] = chemins[case] + lettre
            robot.ecrit(visee[0], visee[1], "")
        else:
            murs.add((visee, case))


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(10, 10), (0, 0), (9, 9)))

# --- PYODIDE:tests --- #
from simulateur import labyrinthe, partie

assert partie(explore, labyrinthe(3, 3, 1), (0, 0), (2, 2)).gagne
assert partie(explore, labyrinthe(10, 7, 2), (9, 6), (0, 1)).gagne

# --- MARELLE:function explore --- #
# fr: Aller sur une case déjà visitée ne coûte rien. Seul un pas vers une case inconnue est risqué.
#     À chaque tour, lequel de ces pas essayer ?
# en: Going to a cell already visited costs nothing. Only a step to an unknown cell is a risk. At
#     each turn, which of those steps should you try?
# fr: Parcours en largeur les cases inconnues depuis la sortie, sans traverser les murs déjà
#     touchés. Regarde celles qui bordent une case visitée. Essaie d'entrer dans la plus proche de
#     la sortie. Affiche les distances avec `robot.ecrit`.
# en: Search the unknown cells breadth first from the exit, without crossing the walls already hit.
#     Look at those that border a visited cell. Try to enter the nearest to the exit. Show the
#     distances with `robot.ecrit`.
# fr: À distance égale, préfère la case d'où partent le plus de routes courtes. Un mur de plus y
#     fera moins de dégâts. Pour compter les routes d'une case, additionne celles de ses voisines
#     plus proches de la sortie.
# en: At equal distance, prefer the cell with the most short routes. One more wall will do less harm
#     there. To count a cell's routes, add up those of its neighbours that are nearer the exit.

# --- MARELLE:bug --- #
# fr: Dans tes tests, le robot se cogne-t-il au moins une fois ?
# en: In your tests, does the robot hit a wall at least once?
# - murs.add((visee, case))
# + murs.add((case, visee))
