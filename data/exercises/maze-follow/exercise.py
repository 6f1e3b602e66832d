# --- MARELLE:exercise --- #
# format: 1
# game: maze
# kind: complete
# order: 220
# level: première
# minutes: 15
# programme fr: Dictionnaires par clés et valeurs ; p-uplets
# programme en: Dictionaries of keys and values; tuples
# file: trajet.py

# --- PYODIDE:env --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]

# --- PYODIDE:code --- #
# fr: Remplace chaque `...`.
# en: Replace each `...`.

# fr: L'indice du mur à regarder, parmi les quatre caractères.
# en: The index of the wall to look at, among the four characters.
COTE = {"q": 0, "d": ..., "z": ..., "s": ...}
# fr: Ce qu'il faut ajouter à x et à y.
# en: What to add to x and to y.
DECALAGE = {"q": (-1, 0), "d": ..., "z": ..., "s": ...}


def pas(murs, case, lettre):
    x, y = case
    if murs[y][x][...] == "1":
        return ...
    dx, dy = ...
    return ...


def suit(murs, depart, chemin):
    case = depart
    chocs = 0
    for lettre in chemin:
        suivante = ...
        if ...:
            chocs = chocs + 1
        case = ...
    return ...

# --- PYODIDE:corr --- #
COTE = {"q": 0, "d": 1, "z": 2, "s": 3}
DECALAGE = {"q": (-1, 0), "d": (1, 0), "z": (0, -1), "s": (0, 1)}


def pas(murs, case, lettre):
    x, y = case
    if murs[y][x][COTE[lettre]] == "1":
        return case
    dx, dy = DECALAGE[lettre]
    return (x + dx, y + dy)


def suit(murs, depart, chemin):
    case = depart
    chocs = 0
    for lettre in chemin:
        suivante = pas(murs, case, lettre)
        if suivante == case:
            chocs = chocs + 1
        case = suivante
    return (case, chocs)

# --- PYODIDE:tests --- #
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]
assert pas(exemple, (0, 0), "s") == (0, 1)
assert pas(exemple, (0, 0), "d") == (0, 0)
assert suit(exemple, (0, 0), "sdzds") == ((2, 1), 0)
assert suit(exemple, (0, 0), "dsdd") == ((1, 1), 2)

# --- PYODIDE:secrets --- #
assert pas(exemple, (1, 1), "z") == (1, 0)
assert suit(exemple, (2, 0), "") == ((2, 0), 0)
assert suit(exemple, (0, 0), "sz") == ((0, 0), 0)

# --- MARELLE:function pas --- #
# fr: Les quatre caractères sont dans l'ordre gauche, droite, haut, bas. Et y augmente vers le bas.
# en: The four characters come in the order left, right, top, bottom. And y grows downwards.
# fr: `COTE[lettre]` donne l'indice du mur à regarder. `DECALAGE[lettre]` donne un couple
#     `(dx, dy)`, à ajouter à x et à y.
# en: `COTE[lettre]` gives the index of the wall to look at. `DECALAGE[lettre]` gives a pair
#     `(dx, dy)`, to add to x and y.
# fr: Pour `"z"`, l'indice est 2 et le décalage `(0, -1)`. Devant un mur, renvoie `case`. Sinon,
#     renvoie `(x + dx, y + dy)`.
# en: For `"z"`, the index is 2 and the shift `(0, -1)`. At a wall, return `case`. Otherwise return
#     `(x + dx, y + dy)`.

# --- MARELLE:function suit --- #
# fr: `pas` joue une lettre. De quelle case faut-il partir à chaque tour ?
# en: `pas` plays one letter. From which cell must each turn start?
# fr: Compare la case d'avant et celle d'après. À quoi reconnaît-on un choc ?
# en: Compare the cell before with the cell after. How do you recognise a hit?
# fr: Il y a choc si `suivante == case`. À la fin, renvoie le couple `(case, chocs)`.
# en: It is a hit if `suivante == case`. At the end, return the pair `(case, chocs)`.

# --- MARELLE:bug --- #
# fr: Tes tests utilisent-ils les quatre lettres ?
# en: Do your tests use all four letters?
# - "z": (0, -1)
# + "z": (0, 1)

# --- MARELLE:bug --- #
# fr: Tes chemins se cognent-ils parfois ?
# en: Do your routes ever hit a wall?
# - == "1":
# + == 1:

# --- MARELLE:bug --- #
# fr: As-tu essayé un chemin de plusieurs pas ?
# en: Have you tried a route of several steps?
# - suivante = pas(murs, case, lettre)
# + suivante = pas(murs, depart, lettre)

# --- MARELLE:bug --- #
# fr: Tes chocs ont-ils tous lieu au même endroit ?
# en: Do all your hits happen in the same place?
# - if suivante == case:
# + if suivante == depart:

# --- MARELLE:cases --- #
mazes = stock("maze.small") + stock("maze.thin") + stock("maze.large")[:6]


def route(murs):
    return "".join(random.choices("zqsd", k=random.randint(1, 3 * len(murs))))


cases(pas, [(exemple, (1, 1), key) for key in "zqsd"])
cases(pas, [(murs, case, key) for murs, case, _ in mazes[::2] for key in "zqsd"], shrink="maze")
cases(suit, [(exemple, (0, 0), "sd"), (exemple, (0, 0), "sdd")])
cases(suit, [(murs, depart, route(murs)) for murs, depart, _ in mazes], shrink="maze")
cases(suit, [(murs, depart, "d" * 30 + "s" * 30 + "qz" * 30) for murs, depart, _ in stock("maze.thin")[::2]])
