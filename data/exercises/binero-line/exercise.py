# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: write
# order: 110
# level: première
# minutes: 20
# programme fr: Parcours séquentiel d'un tableau
# programme en: Scanning an array
# file: ligne.py

# --- PYODIDE:code --- #
def compte(ligne, chiffre):
    ...


def a_un_triplet(ligne):
    ...


def ligne_possible(ligne):
    ...

# --- PYODIDE:corr --- #
def compte(ligne, chiffre):
    """Le nombre de cases égales à chiffre."""  # fr
    """How many cells equal chiffre."""  # en
    total = 0
    for case in ligne:
        if case == chiffre:
            total = total + 1
    return total


def a_un_triplet(ligne):
    """Trois chiffres égaux se suivent-ils ?"""  # fr
    """Do three equal digits follow one another?"""  # en
    for i in range(len(ligne) - 2):
        if ligne[i] != "":
            if ligne[i] == ligne[i + 1] == ligne[i + 2]:
                return True
    return False


def ligne_possible(ligne):
    """Ni triplet, ni chiffre en trop."""  # fr
    """No triple, and no digit in excess."""  # en
    moitie = len(ligne) // 2
    if a_un_triplet(ligne):
        return False
    for chiffre in ["0", "1"]:
        if compte(ligne, chiffre) > moitie:
            return False
    return True

# --- PYODIDE:tests --- #
assert compte(["1", "", "0", "1"], "1") == 2
assert a_un_triplet(["0", "0", "0", "1"])
assert not a_un_triplet(["", "", "", "1"])
assert ligne_possible(["1", "", "1", ""])
assert not ligne_possible(["1", "", "1", "1"])

# --- PYODIDE:secrets --- #
assert compte(["", "1"], "0") == 0
assert a_un_triplet(["0", "1", "1", "1"])
assert not a_un_triplet(["1", "1", "", "1"])
assert not ligne_possible(["", "", "", "0", "0", "0"])

# --- MARELLE:function compte --- #
# forbidden: .count, Counter, countOf
# fr: Compte les 1 de l'exemple avec ton doigt, case par case. Que retiens-tu en chemin ?
# en: Count the example's 1 with your finger, cell by cell. What do you keep in mind on the way?
# fr: Crée une variable qui vaut 0 avant la boucle. Ajoute-lui 1 à chaque case qui convient.
# en: Make a variable that is 0 before the loop. Add 1 to it at each cell that fits.
# fr: Dans `for case in ligne:`, teste `case == chiffre`. Le `return` vient après la boucle.
# en: Inside `for case in ligne:`, test `case == chiffre`. The `return` comes after the loop.

# --- MARELLE:function a_un_triplet --- #
# fr: Dans une ligne de 6 cases, à quels indices un triplet peut-il commencer ?
# en: In a line of 6 cells, at which indices can a triple start?
# fr: Pour chacun de ces indices `i`, compare `ligne[i]`, `ligne[i + 1]` et `ligne[i + 2]`.
# en: For each such index `i`, compare `ligne[i]`, `ligne[i + 1]` and `ligne[i + 2]`.
# fr: Écris `for i in range(len(ligne) - 2):`. Renvoie `True` dès que trois cases sont égales et non
#     vides. Ne renvoie `False` qu'après la boucle.
# en: Write `for i in range(len(ligne) - 2):`. Return `True` as soon as three cells are equal and
#     not empty. Only return `False` after the loop.

# --- MARELLE:function ligne_possible --- #
# fr: Appelle tes deux premières fonctions : elles font presque tout le travail.
# en: Call your first two functions: they do nearly all the work.
# fr: Il y a trois raisons de refuser : un triplet, trop de `"0"`, trop de `"1"`.
# en: There are three reasons to refuse: a triple, too many `"0"`, too many `"1"`.
# fr: Il y a trop de `"0"` quand `compte(ligne, "0") > len(ligne) // 2`. La moitié tout juste est
#     permise.
# en: There are too many `"0"` when `compte(ligne, "0") > len(ligne) // 2`. Exactly half is allowed.

# --- MARELLE:bug --- #
# fr: Un même chiffre revient-il plusieurs fois dans tes tests ?
# en: Does one digit come several times in your tests?
# - total = total + 1
# + total = 1

# --- MARELLE:bug --- #
# fr: Un triplet peut se trouver n'importe où dans la ligne.
# en: A triple may be anywhere in the line.
# - range(len(ligne) - 2)
# + range(len(ligne) - 3)

# --- MARELLE:bug --- #
# fr: As-tu essayé une ligne à peine commencée ?
# en: Have you tried a line that is barely begun?
# - if ligne[i] != "":
# + if True:

# --- MARELLE:bug --- #
# fr: Tes tests traitent-ils les deux chiffres à égalité ?
# en: Do your tests treat both digits alike?
# - in ["0", "1"]:
# + in ["1"]:

# --- MARELLE:bug --- #
# fr: Que se passe-t-il juste à la limite permise ?
# en: What happens right at the limit?
# - > moitie
# + >= moitie

# --- MARELLE:bug --- #
# fr: Une ligne peut-elle être refusée pour son triplet, et pour lui seul ?
# en: Can a line be refused for its triple, and for that alone?
# - if a_un_triplet(ligne):
# + if False:

# --- MARELLE:cases --- #
from itertools import product

lines = [list(line) for size in (2, 4) for line in product(["0", "1", ""], repeat=size)]
for size in (6, 8, 14):
    for digit in "01":
        lines += [[""] * at + [digit] * 3 + [""] * (size - at - 3) for at in range(size - 2)]
    lines += [random.choices(["0", "1", ""], [2, 2, 1], k=size) for _ in range(30)]
    # Half of the cells, then one more, with no triple.
    for digit, other in "01", "10":
        half = ([digit, digit, ""] + [digit, other] * size)[: size - 1] + [""]
        lines += [half, half[:-1] + [digit]]

cases(compte, [(line, random.choice("01")) for line in lines])
cases(a_un_triplet, lines)
cases(ligne_possible, lines)
