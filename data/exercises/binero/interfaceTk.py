# en: The window of the Binero. Only `verifier` is left for you to write.
# fr: La fenêtre du Binero. Il ne te reste qu'à écrire `verifier`.
import tkinter as tk

import binero


def verifier():
    # en: Your turn: ask `binero.verifie_grille` about `grille`, and show the answer.
    # fr: À toi : interroge `binero.verifie_grille` sur `grille`, et affiche la réponse.
    afficher("This button is not wired up yet.")  # en
    afficher("Ce bouton n'est pas encore branché.")  # fr


def afficher(texte):
    message.config(text=texte)


def creer_case(i, j):
    def jouer():
        grille[i][j] = SUIVANT[grille[i][j]]
        case.config(text=grille[i][j])
        afficher("")

    case = tk.Button(plateau, text=grille[i][j], width=2, font=("", 20))
    if grille[i][j] == "":
        case.config(command=jouer)
    case.grid(row=i, column=j)


def nouvelle_partie(depart):
    global grille
    # en: The game is played on a copy of the grid.
    # fr: On joue sur une copie de la grille.
    grille = [list(ligne) for ligne in depart]
    for case in plateau.winfo_children():
        case.destroy()
    for i in range(len(grille)):
        for j in range(len(grille)):
            creer_case(i, j)
    afficher("")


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

grille = grille_1
fenetre = tk.Tk()
fenetre.title("Binero")
plateau = tk.Frame(fenetre)
plateau.pack(padx=16, pady=6)
tk.Button(fenetre, text="Check", command=verifier).pack(pady=6)  # en
tk.Button(fenetre, text="Vérifier", command=verifier).pack(pady=6)  # fr
message = tk.Label(fenetre, font=("", 14))
message.pack(padx=16, pady=6)

# en: Play grille_2 and grille_3 too.
# fr: Joue aussi grille_2 et grille_3.
nouvelle_partie(grille_1)
fenetre.mainloop()
