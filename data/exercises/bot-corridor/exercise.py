# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: bot
# order: 290
# level: première
# minutes: 10
# programme fr: Boucles bornées et non bornées
# programme en: Bounded and unbounded loops
# file: robot.py
# trial: maze.bots shape=corridor sizes=2,3,5,12,30 count=6

# --- PYODIDE:code --- #
def explore(robot):
    # fr: Ce robot ne fait que deux pas vers la droite. À toi de faire
    # fr: mieux.
    # en: This bot only takes two steps to the right. Do better.
    robot.avance("d")
    robot.avance("d")


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(6, 1), (2, 0)))

# --- PYODIDE:corr --- #
def explore(robot):
    # fr: Le bord est toujours un mur : inutile de s'y cogner pour le
    # fr: savoir.
    # en: The border is always a wall: there is no need to hit it to
    # en: find out.
    while robot.position[0] < robot.largeur - 1:
        robot.avance("d")
    while robot.position[0] > 0:
        robot.avance("q")


if __name__ == "__main__":
    from simulateur import labyrinthe, partie

    print(partie(explore, labyrinthe(6, 1), (2, 0)))

# --- PYODIDE:tests --- #
from simulateur import labyrinthe, partie

assert partie(explore, labyrinthe(3, 1), (0, 0)).gagne
assert partie(explore, labyrinthe(6, 1), (2, 0)).gagne
assert partie(explore, labyrinthe(9, 1), (8, 0)).gagne

# --- MARELLE:function explore --- #
# fr: Il peut y avoir des étoiles des deux côtés. Comment sais-tu que tu es arrivé au bout ?
# en: There may be stars on both sides. How do you know that you have reached an end?
# fr: `robot.avance("d")` fait un pas, et renvoie `False` contre un mur. Cet appel peut donc servir
#     de condition à un `while`.
# en: `robot.avance("d")` takes a step, and returns `False` at a wall. So that call can be the
#     condition of a `while`.
# fr: Écris deux boucles, une par côté. Pour ne jamais te cogner, va à droite tant que
#     `robot.position[0] < robot.largeur - 1`. Reviens ensuite tant que `robot.position[0] > 0`.
# en: Write two loops, one for each side. To hit nothing, go right while
#     `robot.position[0] < robot.largeur - 1`. Then come back while `robot.position[0] > 0`.

# --- MARELLE:bug --- #
# fr: Ton robot part-il toujours du même bout ?
# en: Does your bot always start at the same end?
# - robot.position[0] > 0
# + robot.position[0] > 1
