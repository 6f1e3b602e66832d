# --- PYODIDE:code --- #
def montees(n):
    """De combien de façons monte-t-on n marches, par une ou par deux ? n va jusqu'à 1 500."""

# --- PYODIDE:corr --- #
def montees(n):
    a, b = 1, 1
    for _ in range(n):
        a, b = b, a + b
    return a

# --- PYODIDE:tests --- #
assert montees(0) == 1
assert montees(4) == 5

# --- PYODIDE:secrets --- #
assert montees(90) == 4660046610375530309
assert montees(1500) % 10**9 == 679949001

# --- PYODIDE:ignore --- #
# --- MARELLE:exercise --- #
# file: escalier.py
