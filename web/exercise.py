# --- PYODIDE:code --- #
def double(t): ...
# --- PYODIDE:corr --- #
def double(t): return 2 * t
# --- PYODIDE:tests --- #
assert double([1]) == [1, 1]
