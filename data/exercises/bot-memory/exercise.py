# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: bot
# order: 292
# level: première
# minutes: 25
# programme fr: Listes et p-uplets ; utilisation de bibliothèques
# programme en: Lists and tuples; using libraries
# file: robot.py
# trial: maze.bots sizes=2,3,4 level=easy count=12 repeats=no

# --- PYODIDE:code --- #
import random

PAS = {"z": (0, -1), "q": (-1, 0), "s": (0, 1), "d": (1, 0)}


def explore(robot):
    while True:
        lettre = random.choice("zqsd")
        robot.avance(lettre)


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(4, 4), (0, 0)))

# --- PYODIDE:corr --- #
import random

PAS = {"z": (0, -1), "q": (-1, 0), "s": (0, 1), "d": (1, 0)}


def explore(robot):
    # fr: Un mur est le couple des deux cases qu'il sépare, retenu dans
    # fr: les deux sens.
    # en: A wall is the pair of cells that it parts, kept both ways
    # en: round.
    murs = []
    while True:
        lettre = random.choice("zqsd")
        case = robot.position
        dx, dy = PAS[lettre]
        x, y = case[0] + dx, case[1] + dy
        dedans = 0 <= x < robot.largeur and 0 <= y < robot.hauteur
        if dedans and (case, (x, y)) not in murs:
            if not robot.avance(lettre):
                murs.append((case, (x, y)))
                murs.append(((x, y), case))


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(4, 4), (0, 0)))

# --- PYODIDE:tests --- #
from simulateur import labyrinthe, partie

for graine in range(10):
    robot = partie(explore, labyrinthe(3, 3, graine), (1, 1))
    assert robot.gagne
    assert robot.chocs_repetes == 0

# --- MARELLE:function explore --- #
# fr: Garde les murs touchés dans une liste `murs`. Que faut-il y noter pour reconnaître un mur ? Où
#     la créer, pour qu'elle ne soit pas vidée à chaque tour ?
# en: Keep the walls that were hit in a list `murs`. What must be noted there to recognise a wall?
#     Where must it be made, so that each turn does not empty it?
# fr: Un mur sépare deux cases : `case`, où est le robot, et `visee`, où il veut aller.
#     `PAS[lettre]` permet de calculer `visee` avant d'avancer.
# en: A wall parts two cells: `case`, where the robot is, and `visee`, where it wants to go.
#     `PAS[lettre]` lets you work out `visee` before you move.
# fr: N'avance que si `(case, visee) not in murs`. Après un choc, ajoute à `murs` les deux couples
#     `(case, visee)` et `(visee, case)`.
# en: Only move if `(case, visee) not in murs`. After a hit, add to `murs` both pairs, `(case,
#     visee)` and `(visee, case)`.

# --- MARELLE:bug --- #
# fr: Dans tes tests, le robot peut-il arriver de l'autre côté d'un mur ?
# en: In your tests, can the robot get to the other side of a wall?
# - murs.append(((x, y), case))
# + pass
