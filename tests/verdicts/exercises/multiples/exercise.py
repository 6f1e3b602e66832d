# --- PYODIDE:code --- #
def multiples(k, n):
    """Les n premiers multiples de k, à partir de k."""

# --- PYODIDE:corr --- #
def multiples(k, n):
    return [k * i for i in range(1, n + 1)]

# --- PYODIDE:tests --- #
assert multiples(3, 2) == [3, 6]

# --- PYODIDE:secrets --- #
from random import randint

def reference(k, n):
    return list(range(k, k * n + 1, k))

for k in range(1, 6):
    for n in (0, 1, randint(2, 9)):
        attendu = reference(k, n)
        resultat = multiples(k, n)
        assert len(resultat) == n, f"Il faut {n} nombres"
        assert resultat == attendu, f"Erreur pour {k} et {n}"

# --- PYODIDE:ignore --- #
# --- MARELLE:exercise --- #
# file: multiples.py
