# fr: Ce fichier est juste : tu n'as pas à le modifier.
# en: This file is right: you need not change it.

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


class Pile:
    def __init__(self):
        self._elements = []

    def est_vide(self):
        return self._elements == []

    def empile(self, element):
        self._elements.append(element)

    def depile(self):
        """Retire l'élément du sommet, et le renvoie. La pile ne doit pas être vide."""  # fr
        """Takes off the top element, and returns it. The stack must not be empty."""  # en
        return self._elements.pop()


def joue(grille, historique, i, j, chiffre):
    """Écrit un chiffre dans une case, après avoir noté ce qu'elle contenait."""  # fr
    """Writes a digit in a cell, after noting what it held."""  # en
    historique.empile((i, j, grille[i][j]))
    grille[i][j] = chiffre


def affiche(grille):
    for ligne in grille:
        print(" ".join([case or "." for case in ligne]))
