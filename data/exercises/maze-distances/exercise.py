# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: mend
# order: 275
# level: terminale
# minutes: 20
# programme fr: Gestion des bugs ; parcours en largeur d'abord
# programme en: Handling bugs; breadth-first search
# file: distances.py

# --- PYODIDE:env --- #
exemple = [
    ["1010", "0110", "1110"],
    ["1001", "0101", "1101"],
]


def voisines(murs, case):
    """Les cases à un pas de celle-ci."""  # fr
    """The cells one step from this one."""  # en
    x, y = case
    autour = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [autour[k] for k in range(4) if murs[y][x][k] == "0"]

# --- PYODIDE:code --- #
def distances(murs, depart):
    distance = {}
    file = [depart]
    pas = 0
    while len(file) > 0:
        case = file.pop()
        pas = pas + 1
        for voisine in voisines(murs, case):
            if voisine not in distance:
                distance[voisine] = pas
                file.append(voisine)
    return distance

# --- PYODIDE:corr --- #
def distances(murs, depart):
    # fr: Le départ est déjà atteint, sans faire un pas.
    # en: The start is already reached, without a step.
    distance = {depart: 0}
    file = [depart]
    while len(file) > 0:
        # fr: Une file : la première case entrée sort la première.
        # en: A queue: the first cell in is the first out.
        case = file.pop(0)
        for voisine in voisines(murs, case):
            if voisine not in distance:
                # fr: Un pas de plus que la case d'où l'on vient.
                # en: One step more than the cell it came from.
                distance[voisine] = distance[case] + 1
                file.append(voisine)
    return distance

# --- PYODIDE:tests --- #
exemple = [
    ["1010", "0110", "1110"],
    ["1001", "0101", "1101"],
]
assert distances(exemple, (2, 0)) == {(2, 0): 0, (2, 1): 1}
assert distances(exemple, (0, 0))[(1, 1)] == 2

# --- PYODIDE:secrets --- #
assert distances([["1111"]], (0, 0)) == {(0, 0): 0}

# --- MARELLE:function distances --- #
# fr: Affiche `distances(exemple, (0, 0))`, et compare au dessin. Que vaut la distance du départ ?
# en: Print `distances(exemple, (0, 0))`, and compare with the picture. What is the start's
#     distance?
# fr: `pas` compte les cases traitées, et non les pas. La distance d'une voisine se déduit de celle
#     de `case`.
# en: `pas` counts the cells dealt with, not the steps. A neighbour's distance follows from that of
#     `case`.
# fr: `file.pop()` retire la dernière case entrée : c'est une pile. Une file retire la première,
#     d'indice 0.
# en: `file.pop()` takes out the last cell in: that is a stack. A queue takes out the first, at
#     index 0.

# --- MARELLE:bug --- #
# fr: Tes tests regardent-ils la case la plus proche de toutes ?
# en: Do your tests look at the nearest cell of all?
# - distance = {depart: 0}
# + distance = {}
# - distance[case] + 1
# + distance.get(case, 0) + 1

# --- MARELLE:bug --- #
# fr: Dans un couloir pris par un bout, compter les cases revient à compter les pas. Et ailleurs ?
# en: In a corridor taken from one end, counting cells comes to counting steps. And elsewhere?
# - distance[case] + 1
# + len(distance)

# --- MARELLE:bug --- #
# fr: As-tu une case que l'on atteint par deux chemins de longueurs différentes ?
# en: Have you a cell that is reached by two ways of different lengths?
# - file.pop(0)
# + file.pop()

# --- MARELLE:judges --- #
def same_distances(answer, murs, depart):
    expected = distances(murs, depart)
    for cell, steps in expected.items():
        if cell not in answer.keys():
            return f"Il manque la case {cell}.", f"The cell {cell} is missing."
        if answer[cell] != steps:
            return (
                f"La case {cell} est à {steps} pas du départ, et non à {answer[cell]!r}.",
                f"The distance to {cell} is {steps}, not {answer[cell]!r}.",
            )
    for cell in answer:
        if cell not in expected:
            return f"La case {cell} n'est pas accessible.", f"The cell {cell} cannot be reached."

# --- MARELLE:cases --- #
mazes = stock("maze.small") + stock("maze.thin") + stock("maze.large")[:17]

cases(distances, [(exemple, (2, 0)), (exemple, (0, 0))], judge=same_distances)
cases(distances, [(murs, depart) for murs, depart, _ in mazes], judge=same_distances, shrink="maze")
