# --- MARELLE:exercise --- #
# format: 1
# game: binero
# board: none
# kind: complete
# order: 170
# level: terminale
# minutes: 60
# programme fr: Piles ; chaînes de caractères ; mise au point de programmes
# programme en: Stacks; strings; debugging programs
# file: carnet.py
# files: outils.py, jeu.py, grilles.txt

# --- PYODIDE:code --- #
from outils import ALPHABET, Pile, joue


def cases_libres(grille):
    # Question 1
    raise NotImplementedError


def decompresse(texte):
    # Question 2
    raise NotImplementedError


def annule(grille, historique, n):
    # Question 3
    raise NotImplementedError


def compresse(ligne):
    # fr: Questions 6 et 7 : cette fonction a un bogue.
    # en: Questions 6 and 7: this function has a bug.
    texte = ""
    vides = 0
    for case in ligne:
        if case == "":
            vides = vides + 1
        else:
            if vides > 0:
                texte = texte + ALPHABET[vides - 1]
                vides = 0
            texte = texte + case
    return texte


if __name__ == "__main__":
    # fr: Question 5 : écris tes tests à la place de `pass`.
    # en: Question 5: write your tests in place of `pass`.
    pass

# --- PYODIDE:corr --- #
from outils import ALPHABET, Pile, joue


def cases_libres(grille):
    libres = []
    for i in range(len(grille)):
        for j in range(len(grille[i])):
            if grille[i][j] == "":
                libres.append((i, j))
    return libres


def decompresse(texte):
    ligne = []
    for signe in texte:
        if signe in ALPHABET:
            ligne = ligne + [""] * (ALPHABET.index(signe) + 1)
        else:
            ligne.append(signe)
    return ligne


def annule(grille, historique, n):
    annules = 0
    while annules < n and not historique.est_vide():
        i, j, ancienne = historique.depile()
        grille[i][j] = ancienne
        annules = annules + 1
    return annules


def compresse(ligne):
    texte = ""
    vides = 0
    for case in ligne:
        if case == "":
            vides = vides + 1
        else:
            if vides > 0:
                texte = texte + ALPHABET[vides - 1]
                vides = 0
            texte = texte + case
    # fr: Aucun chiffre ne suit les dernières cases vides : leur lettre reste à écrire.
    # en: No digit follows the last empty cells: their letter is still to be written.
    if vides > 0:
        texte = texte + ALPHABET[vides - 1]
    return texte


if __name__ == "__main__":
    grille, historique = [["", ""], ["", ""]], Pile()
    joue(grille, historique, 0, 1, "0")
    joue(grille, historique, 1, 1, "1")
    joue(grille, historique, 0, 1, "1")
    joue(grille, historique, 0, 0, "0")
    # fr: Plusieurs coups, dont un sur une case déjà remplie.
    # en: Several moves, one of them on a cell that was already filled.
    assert annule(grille, historique, 2) == 2
    assert grille == [["", "0"], ["", "1"]]
    # fr: Plus de coups que la pile n'en contient.
    # en: More moves than the stack holds.
    assert annule(grille, historique, 5) == 2
    assert grille == [["", ""], ["", ""]]

# --- PYODIDE:tests --- #
from outils import Pile, joue

assert cases_libres([["1", ""], ["", "0"]]) == [(0, 1), (1, 0)]
assert decompresse("b1a00") == ["", "", "1", "", "0", "0"]
assert decompresse("1c") == ["1", "", "", ""]

grille = [["", ""], ["", ""]]
historique = Pile()
joue(grille, historique, 0, 1, "1")
joue(grille, historique, 1, 0, "0")
assert annule(grille, historique, 1) == 1
assert grille == [["", "1"], ["", ""]]

assert compresse(["", "", "1", "", "0", "0"]) == "b1a00"
assert compresse(["1", "", "", ""]) == "1c"

# --- MARELLE:function cases_libres --- #
# points: 2
# fr: Il te faut la position de chaque case, et pas seulement son contenu.
# en: You need each cell's position, and not only what it holds.
# fr: Écris deux boucles sur des indices : `i` pour les lignes, puis `j` pour les colonnes.
# en: Write two loops over indices: `i` for the rows, then `j` for the columns.
# fr: Quand `grille[i][j]` vaut `""`, ajoute `(i, j)` à une liste.
# en: When `grille[i][j]` is `""`, add `(i, j)` to a list.

# --- MARELLE:function decompresse --- #
# points: 4
# fr: Lis le texte caractère par caractère. Combien de cases chacun donne-t-il ?
# en: Read the text one character at a time. How many cells does each give?
# fr: `ALPHABET.index("c")` vaut 2, mais `c` veut dire trois cases vides.
# en: `ALPHABET.index("c")` is 2, but `c` means three empty cells.
# fr: Pour un chiffre, ajoute-le à la liste. Pour une lettre, ajoute `""` autant de fois qu'il le faut.
# en: For a digit, add it to the list. For a letter, add `""` as many times as it takes.

# --- MARELLE:function annule --- #
# points: 4
# fr: Lis `joue` dans `outils.py`. Que faut-il faire pour défaire un seul coup ?
# en: Read `joue` in `outils.py`. What does it take to undo a single move?
# fr: `i, j, ancienne = historique.depile()` donne le dernier coup. Remets `ancienne` dans sa case.
# en: `i, j, ancienne = historique.depile()` gives the last move. Put `ancienne` back in its cell.
# fr: Compte les coups annulés. Continue tant qu'il y en a moins de `n` et que la pile n'est pas vide.
# en: Count the moves undone. Go on while there are fewer than `n` and the stack is not empty.

# --- MARELLE:function compresse --- #
# points: 3
# fr: Essaie plusieurs lignes. Qu'ont en commun celles qui sont mal compressées ?
# en: Try several rows. What do those that are compressed wrongly have in common?
# fr: À quel moment une lettre est-elle écrite ? Que vaut `vides` à la fin de la boucle ?
# en: When is a letter written? What is `vides` at the end of the loop?
# fr: Après la boucle, il peut rester une lettre à écrire.
# en: After the loop, there may be one letter left to write.

# --- MARELLE:question 4 --- #
# points: 2
# fr: Pourquoi l'historique est-il une pile, et non une file ? Donne un exemple avec deux coups.
# en: Why is the history a stack, and not a queue? Give an example with two moves.

# --- MARELLE:question 6 --- #
# points: 2
# fr: Quelles lignes `compresse` traite-t-elle mal ? Explique la cause du bogue.
# en: Which rows does `compresse` get wrong? Explain the cause of the bug.

# --- MARELLE:bug --- #
# fr: Tes tests de `annule` demandent-ils plusieurs coups à la fois ?
# en: Do your tests of `annule` ask for several moves at once?
# - while annules < n
# + if annules < n

# --- MARELLE:bug --- #
# fr: La pile contient-elle toujours assez de coups ?
# en: Does the stack always hold enough moves?
# - n and not historique.est_vide():
# + n:

# --- MARELLE:bug --- #
# fr: Une case est-elle toujours vide avant un coup ?
# en: Is a cell always empty before a move?
# - grille[i][j] = ancienne
# + grille[i][j] = ""

# --- MARELLE:probes --- #
import outils


def apres_annulation(depart, coups, n):
    grille, historique = [ligne[:] for ligne in depart], outils.Pile()
    for coup in coups:
        outils.joue(grille, historique, *coup)
    resultat = annule(grille, historique, n)
    restants = []
    while not historique.est_vide():
        restants.insert(0, historique.depile())
    return {"return": resultat, "grille": grille, "historique": restants}

# --- MARELLE:cases --- #
import itertools


def game(grid, count, n):
    """Moves on three cells, so that some are played twice."""
    cells = random.sample([(i, j) for i, row in enumerate(grid) for j, cell in enumerate(row) if cell == ""], 3)
    return grid, [(*random.choice(cells), random.choice("01")) for _ in range(count)], n


puzzles = stock("binero.puzzles")
small = [[list(cells[:2]), list(cells[2:])] for cells in itertools.product(["", "0", "1"], repeat=4)]
rows = [list(row) for size in (2, 4) for row in itertools.product(["", "0", "1"], repeat=size)]
rows += [random.choices(["", "0", "1"], [4, 1, 1], k=size) for size in range(6, 27, 2) for _ in range(5)]
rows += [row for size in range(2, 27, 2)
         for row in ([""] * size, ["1"] + [""] * (size - 1), [""] * (size - 1) + ["0"])]
rows.sort(key=len)
games = [game([["", ""], ["", ""]], count, n) for count in range(5) for n in range(6)]
games += [game(grid, count, random.randint(2, count + 2)) for grid in puzzles[::3] for count in (5, 14)]

cases(cases_libres, small[::2] + puzzles[::2] + stock("binero.solutions")[::20])
cases(decompresse, [compresse(row) for row in rows])
cases(annule, games, probe=apres_annulation, shown="annule(grille, historique, {2})  # depart = {0}, coups = {1}")
cases(compresse, rows)
