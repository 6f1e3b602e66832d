# --- PYODIDE:code --- #
def enregistre(nom, notes):
    """Écrit une note par ligne dans le fichier."""

def moyenne(nom):
    """La moyenne des notes du fichier. Lève ValueError s'il n'y en a pas."""

# --- PYODIDE:corr --- #
def enregistre(nom, notes):
    with open(nom, "w") as fichier:
        for note in notes:
            print(note, file=fichier)

def moyenne(nom):
    with open(nom) as fichier:
        notes = [int(ligne) for ligne in fichier]
    if not notes:
        raise ValueError("aucune note")
    return sum(notes) / len(notes)

# --- PYODIDE:secrets --- #
import os
import pytest

os.mkdir("essais")

def test_enregistre():
    enregistre("essais/a.txt", [12, 7])
    assert open("essais/a.txt").read().split() == ["12", "7"]

@pytest.mark.parametrize("texte, attendu", [("12\n", 12), ("1\n1\n2\n", 1.333333)])
def test_moyenne(texte, attendu):
    with open("b.txt", "w") as fichier:
        fichier.write(texte)
    assert moyenne("b.txt") == pytest.approx(attendu)

def test_vide():
    open("c.txt", "w").close()
    with pytest.raises(ValueError):
        moyenne("c.txt")

# --- PYODIDE:ignore --- #
# --- MARELLE:exercise --- #
# file: carnet.py
