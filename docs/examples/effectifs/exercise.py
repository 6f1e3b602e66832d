# --- PYODIDE:code --- #
def effectifs(ligne):
    ...

# --- PYODIDE:corr --- #
def effectifs(ligne):
    compte = {}
    for case in ligne:
        if case != "":
            compte[case] = compte.get(case, 0) + 1
    return compte

# --- PYODIDE:tests --- #
assert effectifs(["0", "1", "1"]) == {"0": 1, "1": 2}

# --- PYODIDE:secrets --- #
assert effectifs(["", "1"]) == {"1": 1}
assert effectifs([]) == {}

# --- MARELLE:function effectifs --- #
# Que faut-il retenir en parcourant la ligne ?
# Un dictionnaire peut associer à chaque chiffre son compteur.
# `compte.get(case, 0)` vaut 0 pour un chiffre pas encore vu.

# --- MARELLE:bug --- #
# Tes tests ont-ils une ligne inachevée ?
# - if case != "":
# + if True:
