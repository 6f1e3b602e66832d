# en: The window of the Binero. Only `verifier` is left for you to write.
# fr: La fenêtre du Binero. Il ne te reste qu'à écrire `verifier`.
import tkinter as tk
from functools import partial

import binero

grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]
grille_2 = [
    ["", "1", "", "1", "", ""],
    ["1", "", "1", "", "", ""],
    ["1", "", "1", "", "", "1"],
    ["", "", "", "1", "0", ""],
    ["", "", "", "", "1", "0"],
    ["0", "0", "", "", "", ""],
]
grille_3 = [
    ["", "", "0", "", "", "", "", "0"],
    ["", "0", "", "0", "0", "", "", ""],
    ["", "", "", "", "", "", "", ""],
    ["", "0", "", "", "1", "1", "", ""],
    ["", "", "", "", "0", "", "1", ""],
    ["1", "", "", "1", "", "", "", "0"],
    ["1", "", "", "", "", "", "", ""],
    ["", "", "0", "", "0", "", "", ""],
]
SUIVANT = {"": "0", "0": "1", "1": ""}


class Jeu:
    def __init__(self, fenetre: tk.Tk, depart: list[list[str]]) -> None:
        # en: The game is played on a copy of the grid.
        # fr: On joue sur une copie de la grille.
        self.grille = [list(ligne) for ligne in depart]
        plateau = tk.Frame(fenetre)
        for i, ligne in enumerate(depart):
            for j, chiffre in enumerate(ligne):
                case = tk.Button(plateau, text=chiffre, width=2, font=("", 20))
                if chiffre == "":
                    case.config(command=partial(self.jouer, case, i, j))
                case.grid(row=i, column=j)
        self.message = tk.Label(fenetre, font=("", 14))
        bouton = tk.Button(fenetre, text="Check", command=self.verifier)  # en
        bouton = tk.Button(fenetre, text="Vérifier", command=self.verifier)  # fr
        for element in (plateau, bouton, self.message):
            element.pack(padx=16, pady=6)

    def verifier(self) -> None:
        # en: Your turn: ask `binero.verifie_grille` about `self.grille`, and show the answer.
        # fr: À toi : interroge `binero.verifie_grille` sur `self.grille`, et affiche la réponse.
        self.afficher("This button is not wired up yet.")  # en
        self.afficher("Ce bouton n'est pas encore branché.")  # fr

    def afficher(self, texte: str) -> None:
        self.message.config(text=texte)

    def jouer(self, case: tk.Button, i: int, j: int) -> None:
        self.grille[i][j] = SUIVANT[self.grille[i][j]]
        case.config(text=self.grille[i][j])
        self.afficher("")


if __name__ == "__main__":
    racine = tk.Tk()
    racine.title("Binero")
    # en: Play grille_2 and grille_3 too.
    # fr: Joue aussi grille_2 et grille_3.
    Jeu(racine, grille_1)
    racine.mainloop()
