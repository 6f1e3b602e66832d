# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: bot
# order: 296
# level: terminale
# minutes: 35
# programme fr: Parcours d'un graphe ; piles ; dictionnaires
# programme en: Searching a graph; stacks; dictionaries
# file: robot.py
# trial: maze.bots mode=exit sizes=2,4,7,10 count=10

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
    chemins = {robot.depart: ""}
    pile = [robot.depart]
    while pile:
        case = pile.pop()
        for lettre, voisine in voisines(robot, case):
            ...


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(7, 7), (0, 0), (6, 6)))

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


def explore(robot):
    chemins = {robot.depart: ""}
    pile = [robot.depart]
    while pile:
        case = pile.pop()
        for lettre, voisine in voisines(robot, case):
            if voisine not in chemins:
                # fr: Qu'il soit passé ou non, l'essai précédent a
                # fr: éloigné le robot de `case`.
                # en: Whether it got through or not, the last try took
                # en: the robot away from `case`.
                rejoins(robot, chemins, case)
                if robot.avance(lettre):
                    chemins[voisine] = chemins[case] + lettre
                    pile.append(voisine)


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(7, 7), (0, 0), (6, 6)))

# --- PYODIDE:tests --- #
from simulateur import labyrinthe, partie

assert partie(explore, labyrinthe(4, 1), (1, 0), (3, 0)).gagne
assert partie(explore, labyrinthe(3, 3, 1), (0, 0), (2, 2)).gagne
assert partie(explore, labyrinthe(10, 7, 2), (9, 6), (0, 1)).gagne

# --- MARELLE:function explore --- #
# fr: Quelles voisines vaut-il la peine d'essayer ? Et où se trouve le robot juste avant l'essai ?
# en: Which neighbours are worth trying? And where is the robot just before the try?
# fr: Un choc a pu renvoyer le robot au départ. Avant chaque essai, remets-le donc sur `case`, avec
#     `rejoins(robot, chemins, case)`.
# en: A hit may have sent the robot back to the start. So before each try, put it back on `case`,
#     with `rejoins(robot, chemins, case)`.
# fr: Si `voisine not in chemins`, rejoins `case`, puis avance. Si le robot passe, écris
#     `chemins[voisine] = chemins[case] + lettre`. Ajoute aussi `voisine` à la pile.
# en: If `voisine not in chemins`, go to `case`, then move. If the robot gets through, write
#     `chemins[voisine] = chemins[case] + lettre`. Add `voisine` to the stack too.

# --- MARELLE:bug --- #
# fr: Dans tes tests, la sortie est-elle parfois loin du départ ?
# en: In your tests, is the exit ever far from the start?
# - chemins[case] + lettre
# + lettre
