# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: write
# order: 215
# level: première
# minutes: 25
# programme fr: Tableaux de tableaux ; utilisation de bibliothèques
# programme en: Arrays of arrays; using libraries
# file: dessin.py

# --- PYODIDE:env --- #
import turtle

exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]


def traits(fonction, *arguments):
    """Ce que trace cet appel, sur une feuille blanche : des (x1, y1, x2, y2) triés, coupés à chaque case."""  # fr
    """What that call draws, on a blank sheet: sorted (x1, y1, x2, y2), cut at each cell."""  # en
    toile, animation = turtle.getcanvas(), turtle.tracer()
    turtle.tracer(0)
    turtle.getturtle()
    depart = [(tortue, tortue.pen(), tortue.position(), tortue.heading()) for tortue in turtle.turtles()]
    _effacer(depart)
    try:
        fonction(*arguments)
        turtle.update()
        return _lire(toile)
    finally:
        _effacer(depart)
        turtle.tracer(animation)


def _effacer(depart):
    """Efface la feuille, et remet les tortues comme le programme les avait réglées."""  # fr
    """Wipes the sheet, and puts the turtles back as the program had set them."""  # en
    for tortue, crayon, position, cap in depart:
        tortue.penup()
        tortue.goto(position)
        tortue.setheading(cap)
        tortue.pen(crayon)
    for tortue in turtle.turtles():
        tortue.clear()


def _segments(toile):
    """Ce qui a été tracé, dans l'ordre : les deux bouts, et si c'est en blanc."""  # fr
    """What was drawn, in its order: the two ends, and whether it is white."""  # en
    for objet in toile.find_all():
        if toile.type(objet) == "line" and toile.itemcget(objet, "fill"):
            blanc = toile.winfo_rgb(toile.itemcget(objet, "fill")) == toile.winfo_rgb("white")
            nombres = toile.coords(objet)
            points = [(round(x), -round(y)) for x, y in zip(nombres[::2], nombres[1::2])]
            for debut, fin in map(sorted, zip(points, points[1:])):
                yield debut + fin, blanc


def _lire(toile):
    # fr: Les pixels encrés de chaque horizontale et de chaque verticale. Le blanc efface.
    # en: The inked pixels of each horizontal and of each vertical line. White rubs out.
    droites, trouves = {}, set()
    for (x, y, u, v), blanc in _segments(toile):
        if y == v:
            encre, pixels = droites.setdefault(("-", y), set()), range(x, u)
        elif x == u:
            encre, pixels = droites.setdefault(("|", x), set()), range(y, v)
        else:
            encre, pixels = trouves, [(x, y, u, v)]
        if blanc:
            encre.difference_update(pixels)
        else:
            encre.update(pixels)
    for (sens, place), encre in droites.items():
        debuts = sorted(k for k in encre if k % 40 == 0 or k - 1 not in encre)
        fins = sorted(k + 1 for k in encre if k % 40 == 39 or k + 1 not in encre)
        for debut, fin in zip(debuts, fins):
            trouves.add((debut, place, fin, place) if sens == "-" else (place, debut, place, fin))
    return sorted(trouves)

# --- PYODIDE:code --- #
import turtle


def dessine_case(cotes, x, y):
    ...


def dessine(murs):
    ...


if __name__ == "__main__":
    dessine(exemple)
    turtle.done()

# --- PYODIDE:corr --- #
import turtle


def trait(x1, y1, x2, y2):
    turtle.penup()
    turtle.goto(x1, y1)
    turtle.pendown()
    turtle.goto(x2, y2)


def dessine_case(cotes, x, y):
    """Trace les murs de la case (x, y)."""  # fr
    """Draws the walls of the cell (x, y)."""  # en
    gauche, haut = 40 * x, -40 * y
    droite, bas = gauche + 40, haut - 40
    if cotes[0] == "1":
        trait(gauche, haut, gauche, bas)
    if cotes[1] == "1":
        trait(droite, haut, droite, bas)
    if cotes[2] == "1":
        trait(gauche, haut, droite, haut)
    if cotes[3] == "1":
        trait(gauche, bas, droite, bas)


def dessine(murs):
    """Trace tous les murs du labyrinthe."""  # fr
    """Draws all the walls of the maze."""  # en
    for y in range(len(murs)):
        for x in range(len(murs[0])):
            dessine_case(murs[y][x], x, y)


if __name__ == "__main__":
    dessine(exemple)
    turtle.done()

# --- PYODIDE:tests --- #
assert traits(dessine_case, "0010", 0, 0) == [(0, 0, 40, 0)]
assert traits(dessine_case, "1000", 2, 1) == [(80, -80, 80, -40)]
assert len(traits(dessine, exemple)) == 12

# --- MARELLE:function dessine_case --- #
# points: 2
# fr: Quelles sont les coordonnées des quatre coins de la case ? Pour la tortue, y monte.
# en: What are the coordinates of the cell's four corners? For the turtle, y goes up.
# fr: Écris d'abord une fonction `trait(x1, y1, x2, y2)`. Elle lève le crayon et va au début. Puis
#     elle le baisse et va à la fin.
# en: First write a function `trait(x1, y1, x2, y2)`. It lifts the pen and goes to the start. Then
#     it puts it down and goes to the end.
# fr: Si `cotes[0] == "1"`, trace de `(40 * x, -40 * y)` à `(40 * x, -40 * y - 40)`. Il faut quatre `if`.
# en: If `cotes[0] == "1"`, draw from `(40 * x, -40 * y)` to `(40 * x, -40 * y - 40)`. It takes four `if`.

# --- MARELLE:function dessine --- #
# fr: Dessine toutes les cases, l'une après l'autre. Tant pis si un mur est tracé deux fois.
# en: Draw all the cells, one after the other. Never mind if a wall is drawn twice.
# fr: Il y a `len(murs)` lignes et `len(murs[0])` colonnes.
# en: There are `len(murs)` rows and `len(murs[0])` columns.
# fr: Dans deux boucles, sur y puis sur x, appelle `dessine_case(murs[y][x], x, y)`.
# en: Inside two loops, over y and then x, call `dessine_case(murs[y][x], x, y)`.

# --- MARELLE:bug --- #
# fr: Tes tests ont-ils une case qui n'est pas sur la première ligne ?
# en: Do your tests have a cell that is not in the first row?
# - -40 * y
# + 40 * y

# --- MARELLE:bug --- #
# fr: Une case peut avoir plusieurs murs.
# en: A cell may have several walls.
# - if cotes[1] == "1":
# + elif cotes[1] == "1":

# --- MARELLE:bug --- #
# fr: Tous tes labyrinthes sont-ils carrés ?
# en: Are all your mazes square?
# - range(len(murs[0]))
# + range(min(len(murs), len(murs[0])))

# --- MARELLE:probes --- #
def traits_case(cotes, x, y):
    return traits(dessine_case, cotes, x, y)


def traits_labyrinthe(murs):
    return traits(dessine, murs)

# --- MARELLE:judges --- #
def compare(drawn, walls):
    if walls and not drawn:
        return "Rien n'est tracé.", "Nothing is drawn."
    for x, y, u, v in drawn:
        if (x, y, u, v) not in walls:
            return f"Le trait de {x, y} à {u, v} n'est pas un mur.", f"The stroke from {x, y} to {u, v} is no wall."
    for x, y, u, v in walls:
        if (x, y, u, v) not in map(tuple, drawn):
            return f"Il manque le mur de {x, y} à {u, v}.", f"The wall from {x, y} to {u, v} is missing."


def walls_of(sides, x, y):
    left, top, right, bottom = 40 * x, -40 * y, 40 * x + 40, -40 * y - 40
    walls = [(left, bottom, left, top), (right, bottom, right, top), (left, top, right, top), (left, bottom, right, bottom)]
    return [wall for wall, side in zip(walls, sides) if side == "1"]


def same_cell(drawn, sides, x, y):
    return compare(drawn, walls_of(sides, x, y))


def same_maze(drawn, murs):
    return compare(drawn, [wall for y, row in enumerate(murs) for x, sides in enumerate(row) for wall in walls_of(sides, x, y)])

# --- MARELLE:cases --- #
cases(dessine_case, [(f"{number:04b}", x, y) for x, y in ((0, 0), (3, 1)) for number in range(16)],
      probe=traits_case, judge=same_cell, shown="traits(dessine_case, {0}, {1}, {2})")
cases(dessine, [exemple] + [murs for murs, _, _ in stock("maze.small") if len(murs) * len(murs[0]) <= 30][::5],
      probe=traits_labyrinthe, judge=same_maze, shown="traits(dessine, {0})")
