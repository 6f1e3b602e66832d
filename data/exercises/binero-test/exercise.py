# --- MARELLE:exercise --- #
# format: 1
# game: binero
# kind: test
# order: 130
# level: première
# minutes: 25
# programme fr: Mise au point de programmes : utiliser des jeux de tests
# programme en: Debugging programs: using test suites
# file: tests_binero.py

# --- PYODIDE:env --- #
def grille(*lignes):
    """La grille de ces lignes ; un point est une case vide."""  # fr
    """The grid with these rows; a dot is an empty cell."""  # en
    return [["" if c == "." else c for c in texte] for texte in lignes]


def verifie_grille(g):
    """La grille est-elle gagnante ?"""  # fr
    """Is the grid a winning one?"""  # en
    colonnes = [list(colonne) for colonne in zip(*g)]
    for lignes in (g, colonnes):
        for ligne in lignes:
            texte = "".join(ligne)
            if "" in ligne:
                return False
            if "000" in texte or "111" in texte:
                return False
            if texte.count("0") != texte.count("1"):
                return False
            if lignes.count(ligne) > 1:
                return False
    return True

# --- PYODIDE:code --- #
# fr: Deux grilles gagnantes, à copier puis à modifier.
# en: Two winning grids, to copy and then change.
petite = grille("0110",
                "1001",
                "0011",
                "1100")
grande = grille("001011",
                "110100",
                "010110",
                "101001",
                "011010",
                "100101")

assert verifie_grille(petite)

# --- PYODIDE:corr --- #
assert verifie_grille(grille("0110", "1001", "0011", "1100"))

# fr: Des cases vides, mais autant de 0 que de 1 partout.
# en: Empty cells, yet as many 0 as 1 everywhere.
assert not verifie_grille(grille(".1.0", ".0.1", "0011", "1100"))

# fr: Un 1 de trop, sans triplet.
# en: One 1 too many, with no triple.
assert not verifie_grille(grille("0110", "1101", "0011", "1100"))

# fr: Des doublons, et rien d'autre.
# en: Duplicates, and nothing else.
assert not verifie_grille(grille("0101", "1010", "0101", "1010"))

# fr: Des lignes justes, mais pas les colonnes.
# en: Right rows, but wrong columns.
assert not verifie_grille(grille("0110", "0101", "0011", "1100"))

# fr: En 4×4, un triplet fausse aussi les comptes : il faut du 6×6.
# en: In 4×4 a triple also upsets the counts: it takes a 6×6.
assert not verifie_grille(
    grille("001011", "011010", "010110", "101001", "110100", "100101")
)

# --- MARELLE:function verifie_grille --- #
# fr: Pour chaque règle, cherche une grille qui n'enfreint qu'elle. Cherches-en aussi une dont
#     seules les colonnes sont fausses.
# en: For each rule, look for a grid that breaks that rule alone. Look also for one where only the
#     columns are wrong.
# fr: Pars d'une grille gagnante. Pour la règle 1, efface quatre cases aux coins d'un rectangle.
#     Choisis-les pour garder autant de 0 que de 1 partout.
# en: Start from a winning grid. For rule 1, rub out four cells at the corners of a rectangle.
#     Choose them so as to keep as many 0 as 1 everywhere.
# fr: En 4×4, un triplet enfreint toujours aussi la règle 3. Prends donc `grande`, et échange deux
#     lignes. La règle 3 reste vraie, mais un triplet peut apparaître.
# en: In 4×4, a triple always breaks rule 3 too. So take `grande`, and swap two rows. Rule 3 still
#     holds, but a triple may appear.

# --- MARELLE:bug --- #
# fr: Une fonction trop sévère passerait-elle tes tests ?
# en: Would a function that is too strict pass your tests?
# - "000" in texte or "111" in texte
# + "00" in texte or "11" in texte

# --- MARELLE:bug --- #
# fr: Une grille inachevée peut respecter toutes les autres règles.
# en: An unfinished grid may keep all the other rules.
# - if "" in ligne:
# + if False:

# --- MARELLE:bug --- #
# fr: Une version ne sait pas compter. Une autre règle la sauve-t-elle dans tes grilles ?
# en: One version cannot count. Does another rule save it in your grids?
# - if texte.count("0") != texte.count("1"):
# + if False:

# --- MARELLE:bug --- #
# fr: Une version ne compare jamais les lignes entre elles.
# en: One version never compares lines with each other.
# - if lignes.count(ligne) > 1:
# + if False:

# --- MARELLE:bug --- #
# fr: Une version ne lit la grille que dans un sens.
# en: One version reads the grid in one direction only.
# - in (g, colonnes):
# + in (g,):

# --- MARELLE:bug --- #
# fr: Une version ne voit pas les triplets. Une grille 4×4 peut-elle la démasquer ?
# en: One version does not see triples. Can a 4×4 grid unmask it?
# - if "000" in texte or "111" in texte:
# + if False:
