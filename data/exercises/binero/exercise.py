# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: project
# order: 140
# level: première
# minutes: 120
# programme fr: Spécification et mise au point de programmes ; tableaux de tableaux
# programme en: Specifying and testing programs; arrays of arrays
# files: interfaceTk.py, bibliotheque.py
# window: interfaceTk.py
# calls_all: verifie_grille
# report: yes

# --- PYODIDE:code --- #
# en: Binero. Replace each `raise` by your code.
# en: Give each function a docstring and assertions.
# fr: Binero. Remplace chaque `raise` par ton code.
# fr: Écris une docstring et des assertions par fonction.

# en: An example for your tests. A cell holds "0", "1" or "" (empty).
# fr: Un exemple pour tes tests. Une case contient "0", "1" ou "" (vide).
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]


def transpose(g):
    raise NotImplementedError


def verifie_consecutif(liste):
    raise NotImplementedError


def verifie_parite(liste):
    raise NotImplementedError


def verifie_identique(liste):
    raise NotImplementedError


def grille_complete(g):
    raise NotImplementedError


def verifie_grille(g):
    raise NotImplementedError


# --- PYODIDE:corr --- #
def transpose(g):
    """Une nouvelle grille, dont les lignes sont les colonnes de g."""  # fr
    """A new grid, whose rows are the columns of g."""  # en
    return [[ligne[j] for ligne in g] for j in range(len(g[0]))]


def verifie_consecutif(liste):
    """False si la liste a trois "0" ou trois "1" côte à côte."""  # fr
    """False if the list has three "0" or three "1" side by side."""  # en
    for i in range(len(liste) - 2):
        if liste[i] in ("0", "1") and liste[i] == liste[i + 1] == liste[i + 2]:
            return False
    return True


def verifie_parite(liste):
    """True si la liste a autant de "0" que de "1"."""  # fr
    """True if the list has as many "0" as "1"."""  # en
    return liste.count("0") == liste.count("1")


def verifie_identique(liste):
    """False si deux éléments de la liste sont égaux."""  # fr
    """False if two elements of the list are equal."""  # en
    for premier in range(len(liste)):
        for second in range(premier + 1, len(liste)):
            if liste[premier] == liste[second]:
                return False
    return True


def grille_complete(g):
    """True si chaque case vaut "0" ou "1"."""  # fr
    """True if every cell is "0" or "1"."""  # en
    for rangee in g:
        for case in rangee:
            if case != "0" and case != "1":
                return False
    return True


def verifie_grille(g):
    """True si la grille est gagnante."""  # fr
    """True if the grid is won."""  # en
    if not grille_complete(g):
        return False
    # fr: Les colonnes de g sont les lignes de sa transposée.
    # en: The columns of g are the rows of its transpose.
    for lignes in (g, transpose(g)):
        if not verifie_identique(lignes):
            return False
        for ligne in lignes:
            if not verifie_consecutif(ligne) or not verifie_parite(ligne):
                return False
    return True


# --- MARELLE:corr interfaceTk.py --- #
# - "Ce bouton n'est pas encore branché."
# + "Gagné !" if binero.verifie_grille(grille) else "Pas encore."
# - "This button is not wired up yet."
# + "You won!" if binero.verifie_grille(grille) else "Not yet."

# --- PYODIDE:tests --- #
depart = [["", "", "", ""], ["1", "", "1", ""], ["", "0", "", ""], ["", "", "0", "0"]]
gagnante = [["0", "1", "0", "1"], ["1", "0", "1", "0"], ["0", "0", "1", "1"], ["1", "1", "0", "0"]]
assert list(transpose(depart)[0]) == ["", "1", "", ""]
assert not verifie_consecutif(["1", "0", "0", "0"])
assert verifie_consecutif(["", "", "", "1"])
assert verifie_parite(["0", "", "", "1"])
assert not verifie_identique([["0", "1"], ["0", "1"]])
assert not grille_complete(depart)
assert verifie_grille(gagnante)

# --- MARELLE:probes --- #
# A precondition may refuse a line longer than those of the statement's grids. A wrong answer to one still counts.
def ou_refus(fonction, liste):
    try:
        return fonction(liste)
    except AssertionError:
        return "refused"


def consecutif_ou_refus(liste):
    return ou_refus(verifie_consecutif, liste)


def parite_ou_refus(liste):
    return ou_refus(verifie_parite, liste)

# --- MARELLE:judges --- #
def same_or_refused(answer, expected):
    if answer != "refused" and (answer is None or bool(answer) != expected):
        return "Une ligne peut avoir plus de huit cases.", "A line may have more than eight cells."


def same_runs(answer, liste):
    return same_or_refused(answer, verifie_consecutif(liste))


def same_counts(answer, liste):
    return same_or_refused(answer, verifie_parite(liste))

# --- MARELLE:cases --- #
# The statement speaks of sides 4, 6, 8…, so no other grid or line is tried, and verifie_identique
# is never asked whether two empty cells are equal.
from itertools import product

COTES = (4, 6, 8)
CHIFFRES = ["0", "1"]
CASES = ["0", "1", ""]


def toutes(elements, longueur):
    return [list(liste) for liste in product(elements, repeat=longueur)]


def au_hasard(elements, hauteur, largeur):
    return [random.choices(elements, k=largeur) for _ in range(hauteur)]


def avec_jumelles(cote, premiere, seconde):
    """A row copied onto itself leaves them all different."""
    grille = random.sample(toutes(CHIFFRES, cote), cote)
    grille[seconde] = list(grille[premiere])
    return grille


def avec_trou(grille, i, j):
    return [["" if (y, x) == (i, j) else case for x, case in enumerate(ligne)] for y, ligne in enumerate(grille)]


def remplissages(cote):
    pleines = [[[chiffre] * cote for _ in range(cote)] for chiffre in CHIFFRES] + [au_hasard(CHIFFRES, cote, cote)]
    trouees = [avec_trou(au_hasard(CHIFFRES, cote, cote), i, j)
               for i in range(cote) for j in range(cote) if cote == 4 or i == j or i + j == cote - 1]
    return pleines + trouees + [[[""] * cote for _ in range(cote)]]


depart = [["", "", "", ""], ["1", "", "1", ""], ["", "0", "", ""], ["", "", "0", "0"]]
courtes = toutes(CHIFFRES, 4) + toutes(CASES, 4) + toutes(CHIFFRES, 6)
longues = au_hasard(CHIFFRES, 40, 8) + au_hasard(CASES, 30, 8)
plus_longues = [CHIFFRES * 6 + fin for fin in toutes(CHIFFRES, 2)]
cases(transpose, [depart] + [au_hasard(CASES, cote, cote) for cote in COTES for _ in range(6)], judge="binero.transpose")
cases(verifie_consecutif, courtes + toutes(CASES, 6) + longues, judge="binero.run")
cases(verifie_parite, courtes + au_hasard(CASES, 30, 6) + longues, judge="binero.counts")
cases(verifie_consecutif, plus_longues, probe=consecutif_ou_refus, judge=same_runs, shown="verifie_consecutif({0})")
cases(verifie_parite, plus_longues, probe=parite_ou_refus, judge=same_counts, shown="verifie_parite({0})")
cases(verifie_identique, toutes(CHIFFRES, 2) + toutes(CHIFFRES, 3) + toutes(toutes(CHIFFRES, 2), 2)
      + [[["0", ""], ["", "0"]]]
      + [avec_jumelles(cote, i, j) for cote in COTES for j in range(cote) for i in range(j + 1)], judge="binero.twins")
cases(grille_complete, [grille for cote in COTES for grille in remplissages(cote)], judge="binero.full")
cases(verifie_grille, stock("binero.grids"), judge="binero.rules")

gagnantes = {f"grille_{len(grille) // 2 - 1}": grille for grille in stock("binero.solutions")}
# Most windows show `grille_1`, and this spares them a second run once it is solved.
gagnantes["grille_1"] = [list(ligne) for ligne in ("0101", "1010", "0011", "1100")]
window(r"v[ée]rif|check|valid|contr[ôo]l|\btest", verifie_grille, wins=gagnantes,
       loses={nom: [grille[1]] + grille[1:] for nom, grille in gagnantes.items()},
       won="conforme|respecte", lost=r"vide|il reste|manque|consécuti|identique|empty|missing|identical|in a row")

# --- MARELLE:function transpose --- #
# fr: Dans l'exemple, quelles cases de `grille_1` forment la première ligne du résultat ?
# en: In the example, which cells of `grille_1` make the first row of the result?
# fr: La ligne `j` du résultat est la colonne `j` de `g`. Elle prend donc la case d'indice `j` dans
#     chaque ligne.
# en: Row `j` of the result is column `j` of `g`. So it takes the cell of index `j` from each row.
# fr: Pars d'une liste vide. Pour chaque `j`, ajoute-lui la colonne `[ligne[j] for ligne in g]`.
# en: Start from an empty list. For each `j`, add to it the column `[ligne[j] for ligne in g]`.

# --- MARELLE:function verifie_consecutif --- #
# fr: Combien de groupes de trois cases voisines y a-t-il dans une liste de six ?
# en: How many groups of three neighbouring cells are there in a list of six?
# fr: Compare les cases `i`, `i + 1` et `i + 2`. Jusqu'où `i` peut-il aller ?
# en: Compare cells `i`, `i + 1` and `i + 2`. How far can `i` go?
# fr: Renvoie `False` dès que trois cases non vides sont égales. Ne renvoie `True` qu'après la
#     boucle.
# en: Return `False` as soon as three cells that are not empty are equal. Only return `True` after
#     the loop.

# --- MARELLE:function verifie_parite --- #
# fr: Il y a deux choses à compter. Lesquelles, dans `["0", "", "", "1"]` ?
# en: There are two things to count. Which, in `["0", "", "", "1"]`?
# fr: Une case vide n'est ni un `"0"` ni un `"1"`. La longueur de la liste ne t'aide donc pas.
# en: An empty cell is neither a `"0"` nor a `"1"`. So the length of the list does not help.
# fr: `liste.count("0")` compte les zéros. N'oublie pas les guillemets.
# en: `liste.count("0")` counts the zeros. Mind the quotes.

# --- MARELLE:function verifie_identique --- #
# fr: Deux éléments égaux ne sont pas forcément voisins. Regarde `["0", "1", "0"]`.
# en: Two equal elements need not be neighbours. Look at `["0", "1", "0"]`.
# fr: Compare chaque élément à tous ceux qui le suivent. `==` compare aussi deux listes.
# en: Compare each element with all those after it. `==` compares two lists too.
# fr: Écris deux boucles, l'une dans l'autre. `i` parcourt les indices. `j` va de `i + 1` à la fin.
# en: Write two loops, one inside the other. `i` goes through the indexes. `j` goes from `i + 1` to
#     the end.

# --- MARELLE:function grille_complete --- #
# fr: Une seule case peut suffire pour répondre `False`. Laquelle ?
# en: A single cell can be enough to answer `False`. Which?
# fr: Parcours chaque ligne, puis chaque case de cette ligne.
# en: Go through each row, then each cell of that row.
# fr: Mets `return False` dans les deux boucles, sous un `if`. Mets `return True` après les deux.
# en: Put `return False` inside both loops, under an `if`. Put `return True` after both.

# --- MARELLE:function verifie_grille --- #
# points: 3
# fr: Laquelle de tes fonctions vérifie chacune des trois règles ? Et la grille est-elle pleine ?
# en: Which of your functions checks each of the three rules? And is the grid full?
# fr: Les colonnes de `g` sont les lignes de `transpose(g)`.
# en: The columns of `g` are the rows of `transpose(g)`.
# fr: Appelle `verifie_identique` sur la grille. Appelle `verifie_consecutif` et `verifie_parite`
#     sur chaque ligne. Recommence avec `transpose(g)`.
# en: Call `verifie_identique` on the grid. Call `verifie_consecutif` and `verifie_parite` on each
#     row. Do it again with `transpose(g)`.

# --- MARELLE:bug --- #
# fr: Une simple copie de la grille passerait-elle tes tests de transpose ?
# en: Would a mere copy of the grid pass your tests of transpose?
# - [[ligne[j] for ligne in g] for j in range(len(g[0]))]
# + [list(ligne) for ligne in g]

# --- MARELLE:bug --- #
# fr: Une suite peut se trouver à plusieurs endroits de la liste.
# en: A run can stand at several places in the list.
# - range(len(liste) - 2)
# + range(len(liste) - 3)

# --- MARELLE:bug --- #
# fr: Que dit l'énoncé des cases vides, pour verifie_consecutif ?
# en: What does the statement say of empty cells, for verifie_consecutif?
# - liste[i] in ("0", "1") and liste[i]
# + liste[i]

# --- MARELLE:bug --- #
# fr: Tes tests de verifie_consecutif traitent-ils les deux chiffres de la même façon ?
# en: Do your tests of verifie_consecutif treat both digits alike?
# - liste[i] in ("0", "1")
# + liste[i] == "0"

# --- MARELLE:bug --- #
# fr: Combien de chiffres égaux côte à côte sont encore permis ?
# en: How many equal digits side by side are still allowed?
# - == liste[i + 1] == liste[i + 2]
# + == liste[i + 1]

# --- MARELLE:bug --- #
# fr: Une liste peut être déséquilibrée de deux façons.
# en: A list can be unbalanced in two ways.
# - liste.count("0") == liste.count("1")
# + liste.count("0") >= liste.count("1")

# --- MARELLE:bug --- #
# fr: verifie_parite reçoit-elle toujours une ligne finie ?
# en: Does verifie_parite always get a finished line?
# - liste.count("0") == liste.count("1")
# + liste.count("0") * 2 == len(liste)

# --- MARELLE:bug --- #
# fr: Où se trouvent les deux éléments égaux, dans tes tests de verifie_identique ?
# en: Where are the two equal elements, in your tests of verifie_identique?
# - range(premier + 1, len(liste))
# + range(premier + 1, min(premier + 2, len(liste)))

# --- MARELLE:bug --- #
# fr: Tes tests verraient-ils une grille_complete qui s'arrête de chercher trop tôt ?
# en: Would your tests notice a grille_complete that stops looking too soon?
# - for rangee in g:
# + for rangee in g[:1]:

# --- MARELLE:bug --- #
# fr: Une grille qui n'enfreint aucune des trois règles est-elle toujours gagnante ?
# en: Is a grid that breaks none of the three rules always won?
# - if not grille_complete(g):
# + if False:

# --- MARELLE:bug --- #
# fr: Les règles de verifie_grille ne parlent pas que des lignes.
# en: The rules of verifie_grille are not only about rows.
# - (g, transpose(g))
# + (g,)

# --- MARELLE:bug --- #
# fr: As-tu une grille qui n'enfreint que la troisième règle ?
# en: Do you have a grid that breaks the third rule alone?
# - if not verifie_identique(lignes):
# + if False:

# --- MARELLE:bug --- #
# fr: As-tu une grille qui n'enfreint que la première règle ? Pense à sa taille.
# en: Do you have a grid that breaks the first rule alone? Think of its size.
# - not verifie_consecutif(ligne) or not
# + not
