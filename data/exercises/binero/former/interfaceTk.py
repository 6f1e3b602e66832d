# en: The window of the Binero. Only `verifier` is left for you to write.
# fr: La fenêtre du Binero. Il ne te reste qu'à écrire `verifier`.
import tkinter as tk
from functools import partial

import binero

GRILLES = [binero.grille_1, binero.grille_2, binero.grille_3]
SUIVANT = {"": "0", "0": "1", "1": ""}


class Jeu:
    def __init__(self, fenetre: tk.Tk) -> None:
        self.grille: list[list[str]] = []
        self.secondes = 0
        choix = tk.Frame(fenetre)
        for grille in GRILLES:
            taille = f"{len(grille)} × {len(grille)}"
            tk.Button(choix, text=taille, command=partial(self.commencer, grille)).pack(side="left")
        self.plateau = tk.Frame(fenetre)
        self.chrono = tk.Label(fenetre)
        self.message = tk.Label(fenetre, font=("", 14))
        bouton = tk.Button(fenetre, text="Check", command=self.verifier)  # en
        bouton = tk.Button(fenetre, text="Vérifier", command=self.verifier)  # fr
        for element in (choix, self.plateau, self.chrono, bouton, self.message):
            element.pack(padx=16, pady=6)
        self.commencer(GRILLES[0])
        self.compter()

    def verifier(self) -> None:
        # en: Your turn: ask `binero.verifie_grille` about `self.grille`, and show the answer.
        # fr: À toi : interroge `binero.verifie_grille` sur `self.grille`, et affiche la réponse.
        self.afficher("This button is not wired up yet.")  # en
        self.afficher("Ce bouton n'est pas encore branché.")  # fr

    def afficher(self, texte: str) -> None:
        self.message.config(text=texte)

    def commencer(self, depart: list[list[str]]) -> None:
        # en: The game is played on a copy, so that the grid can be started again.
        # fr: On joue sur une copie, pour pouvoir recommencer la grille.
        self.grille = [list(ligne) for ligne in depart]
        self.secondes = 0
        self.afficher("")
        for ancienne in self.plateau.winfo_children():
            ancienne.destroy()
        for i, ligne in enumerate(depart):
            for j, chiffre in enumerate(ligne):
                case = tk.Button(self.plateau, text=chiffre, width=2, font=("", 20))
                if chiffre == "":
                    case.config(fg="#1d4ed8", bg="white", command=partial(self.jouer, case, i, j))
                else:
                    case.config(state="disabled", disabledforeground="black", bg="#dddddd")
                case.grid(row=i, column=j)

    def jouer(self, case: tk.Button, i: int, j: int) -> None:
        self.grille[i][j] = SUIVANT[self.grille[i][j]]
        case.config(text=self.grille[i][j])
        self.afficher("")

    def compter(self) -> None:
        self.chrono.config(text=f"{self.secondes // 60}:{self.secondes % 60:02}")
        self.secondes += 1
        self.chrono.after(1000, self.compter)


if __name__ == "__main__":
    racine = tk.Tk()
    racine.title("Binero")
    Jeu(racine)
    racine.mainloop()
