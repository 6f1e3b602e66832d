# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: mend
# order: 120
# level: première
# minutes: 20
# programme fr: Mise au point de programmes
# programme en: Debugging programs
# file: verificateur.py

# --- PYODIDE:env --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]


def ligne_possible(ligne):
    """Ni triplet, ni chiffre en trop."""  # fr
    """No three in a row, and no digit in excess."""  # en
    texte = "".join([case or "." for case in ligne])
    if "000" in texte or "111" in texte:
        return False
    return max(texte.count("0"), texte.count("1")) <= len(ligne) // 2

# --- PYODIDE:code --- #
def colonne(g, j):
    cases = []
    for i in range(len(g)):
        cases.append(g[j][i])
    return cases


def a_un_doublon(lignes):
    for i in range(len(lignes)):
        for k in range(i + 1, len(lignes) - 1):
            if lignes[i] == lignes[k] and "" not in lignes[i]:
                return True
    return False


def grille_possible(g):
    colonnes = [colonne(g, j) for j in range(len(g))]
    if a_un_doublon(g) or a_un_doublon(colonnes):
        return False
    for ligne in g + colonnes:
        if not ligne_possible(ligne):
            return False
        return True

# --- PYODIDE:corr --- #
def colonne(g, j):
    cases = []
    for i in range(len(g)):
        # fr: La ligne d'abord, la colonne ensuite.
        # en: The row first, then the column.
        cases.append(g[i][j])
    return cases


def a_un_doublon(lignes):
    for i in range(len(lignes)):
        # fr: range s'arrête déjà avant sa borne.
        # en: range already stops short of its bound.
        for k in range(i + 1, len(lignes)):
            if lignes[i] == lignes[k] and "" not in lignes[i]:
                return True
    return False


def grille_possible(g):
    colonnes = [colonne(g, j) for j in range(len(g))]
    if a_un_doublon(g) or a_un_doublon(colonnes):
        return False
    for ligne in g + colonnes:
        if not ligne_possible(ligne):
            return False
    # fr: On ne dit oui qu'après avoir tout regardé.
    # en: Say yes only after looking at everything.
    return True

# --- PYODIDE:tests --- #
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]
assert colonne(grille_1, 2) == ["", "1", "", "0"]
assert a_un_doublon([["0", "1"], ["0", "1"]])
assert not a_un_doublon([["0", ""], ["0", ""]])
assert grille_possible(grille_1)
assert not grille_possible([["0", "0"], ["", ""]])

# --- PYODIDE:secrets --- #
assert a_un_doublon([["0", "1"], ["1", "0"], ["0", "1"]])
assert not grille_possible([["", ""], ["1", "1"]])
assert not grille_possible([["", "1"], ["", "1"]])

# --- MARELLE:function colonne --- #
# fr: Écris `print(colonne(grille_1, 1))`, puis exécute. Où vois-tu cette liste sur le dessin ?
# en: Write `print(colonne(grille_1, 1))`, then run. Where do you see that list in the picture?
# fr: Quand on descend une colonne, quel indice change : le premier ou le second ?
# en: As you go down a column, which index changes: the first or the second?
# fr: Dans `g[a][b]`, `a` est la ligne et `b` la colonne.
# en: In `g[a][b]`, `a` is the row and `b` the column.

# --- MARELLE:function a_un_doublon --- #
# fr: Essaie avec trois lignes, dont deux identiques. Change ensuite leur ordre.
# en: Try three lines, two of which are equal. Then change their order.
# fr: Ajoute `print(i, k)` dans la boucle. Quelles paires de lignes ne sont jamais comparées ?
# en: Add `print(i, k)` in the loop. Which pairs of lines are never compared?
# fr: `range(a, b)` s'arrête déjà à `b - 1`.
# en: `range(a, b)` already stops at `b - 1`.

# --- MARELLE:function grille_possible --- #
# fr: Écris une grille dont la faute n'est pas sur la première ligne. La fonction la voit-elle ?
# en: Write a grid whose fault is not in the first row. Does the function see it?
# fr: Combien de tours la boucle fait-elle vraiment ?
# en: How many turns does the loop really make?
# fr: Un `return` quitte la fonction aussitôt. Le dernier est-il dans la boucle, ou après elle ?
# en: A `return` leaves the function at once. Is the last one inside the loop, or after it?

# --- MARELLE:bug --- #
# fr: Tes tests distinguent-ils une colonne d'une ligne ?
# en: Do your tests tell a column from a row?
# - g[i][j]
# + g[j][i]

# --- MARELLE:bug --- #
# fr: Chaque ligne compte, où qu'elle soit dans la liste.
# en: Every line counts, wherever it is in the list.
# - range(i + 1, len(lignes))
# + range(i + 1, len(lignes) - 1)

# --- MARELLE:bug --- #
# fr: Deux lignes identiques sont-elles toujours un doublon ?
# en: Are two equal lines always a duplicate?
# - lignes[k] and "" not in lignes[i]:
# + lignes[k]:

# --- MARELLE:bug --- #
# fr: La faute est-elle toujours au même endroit dans tes grilles ?
# en: Is the fault always in the same place in your grids?
# - in g + colonnes:
# + in [g[0]]:

# --- MARELLE:bug --- #
# fr: Les règles valent dans les deux sens.
# en: The rules hold in both directions.
# - in g + colonnes:
# + in g:

# --- MARELLE:cases --- #
def transposed(g):
    return [list(column) for column in zip(*g)]


def only_rows(g, places):
    """An empty grid, but for the first row of `g` at each of these places."""
    return [g[0][:] if i in places else [""] * len(g) for i in range(len(g))]


def with_one_more_digit(g):
    g = [row[:] for row in g]
    random.choice(g)[random.randrange(len(g))] = random.choice("01")
    return g


puzzles = stock("binero.puzzles")
one_of_each_size = {len(g): g for g in stock("binero.solutions")}.values()
twins = [only_rows(g, (i, k)) for g in one_of_each_size for k in range(len(g)) for i in range(k)]
grids = puzzles + twins + [transposed(g) for g in twins]
grids += [with_one_more_digit(g) for g in puzzles] + stock("binero.grids")[::3]
grids.sort(key=len)

cases(colonne, [(g, random.randrange(len(g))) for g in puzzles])
cases(a_un_doublon, grids[::2])
cases(grille_possible, grids)
