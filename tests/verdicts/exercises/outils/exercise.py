# --- PYODIDE:code --- #
def maximum(valeurs): ...
def voyelles(mot): ...
class Pile: ...
def rebours(n): ...

# --- PYODIDE:corr --- #
def maximum(valeurs):
    record = valeurs[0]
    for valeur in valeurs:
        if valeur > record:
            record = valeur
    return record

def voyelles(mot):
    return sum(lettre in "aeiouy" for lettre in mot.lower())

class Pile:
    def __init__(self):
        self.valeurs = []
    def est_vide(self):
        return self.valeurs == []
    def empile(self, valeur):
        self.valeurs.append(valeur)
    def depile(self):
        return self.valeurs.pop()

def rebours(n):
    for reste in range(n, 0, -1):
        print(reste)
    print("Partez")

# --- PYODIDE:tests --- #
assert maximum([1, 3, 2]) == 3
assert voyelles("banane") == 3
assert Pile().est_vide()
assert rebours(1) is None

# --- PYODIDE:secrets --- #
import doctest
import sys
import unittest

debut = len(sys.stdout.getvalue())
rebours(3)
assert sys.stdout.getvalue()[debut:].split() == ["3", "2", "1", "Partez"]

def test_maximum():
    assert maximum([-4, -2, -3]) == -2
    assert maximum([1, 2, 9]) == 9

def exemples():
    """
    >>> voyelles("Yoyo")
    4
    """

class TestPile(unittest.TestCase):
    def test_ordre(self):
        pile = Pile()
        pile.empile(1)
        pile.empile(2)
        self.assertTrue(Pile().est_vide())
        self.assertEqual([pile.depile(), pile.depile()], [2, 1])

if __name__ == "__main__":
    doctest.testmod()
    unittest.main()

# --- PYODIDE:ignore --- #
# --- MARELLE:exercise --- #
# forbidden: max
# file: outils.py
