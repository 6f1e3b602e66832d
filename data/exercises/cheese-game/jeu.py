# fr: La fenêtre du jeu. Remplace chaque `pass` par ton code.
# en: The window of the game. Replace each `pass` by your code.
import tkinter as tk

from grid_logic import GridLogic
from partie import Partie

COTE = 56
JOUER, GAGNE, PERDU = "Jouer", "Bravo, c'est le meilleur score !", "Dommage, il y avait mieux."  # fr
JOUER, GAGNE, PERDU = "Play", "Well done, that is the best score!", "Too bad, there was a better path."  # en


class Fenetre:
    def __init__(self):
        self.racine = tk.Tk()
        self.racine.title("Rémy le Djinakh")
        self.accueil = tk.Frame(self.racine)
        self.accueil.pack(padx=40, pady=20)
        tk.Label(self.accueil, text="Rémy le Djinakh", font=("", 24)).pack(pady=10)
        # fr: Dans `self.accueil`, les règles, et un bouton « Jouer » qui appelle `self.commencer`.
        # en: In `self.accueil`, the rules, and a Play button that calls `self.commencer`.
        pass  # 1
        self.toile = tk.Canvas(self.racine, background="white")
        self.message = tk.Label(self.racine, font=("", 14))

    def commencer(self):
        logique = GridLogic(7, 7)
        logique.generate_strategic_grid()
        logique.compute_optimal_score_dp()
        logique.compute_optimal_path_dp()
        self.partie = Partie(logique)
        self.accueil.pack_forget()
        self.toile.config(width=COTE * logique.cols, height=COTE * logique.rows)
        self.toile.pack(padx=10, pady=10)
        self.message.pack(padx=10, pady=10)
        self.racine.bind("<Key>", self.touche)
        self.racine.focus_set()
        self.dessiner()

    def touche(self, evenement):
        # fr: `evenement.keysym` est le nom de la touche. Déplace Rémy.
        # en: `evenement.keysym` is the name of the key. Move Rémy.
        pass  # 2
        self.dessiner()
        if self.partie.est_finie():
            self.finir()

    def dessiner(self):
        self.toile.delete("all")
        for i in range(1, self.partie.logique.rows + 1):
            for j in range(1, self.partie.logique.cols + 1):
                self.toile.create_rectangle(COTE * (j - 1), COTE * (i - 1), COTE * j, COTE * i, outline="grey")
                # fr: Un disque jaune, s'il reste un fromage sur cette case.
                # en: A yellow disc, if there is still a cheese on this cell.
                pass  # 3
        self.disque(self.partie.chemin[-1], 20, "grey")
        self.message.config(text=f"Score : {self.partie.score}")  # fr
        self.message.config(text=f"Score: {self.partie.score}")  # en

    def finir(self):
        # fr: Trace le meilleur chemin, puis le chemin joué, plus fin et d'une autre couleur.
        # en: Draw the best path, then the path played, thinner and in another colour.
        pass  # 4
        pass  # 5
        # fr: Affiche GAGNE ou PERDU dans `self.message`.
        # en: Show GAGNE or PERDU in `self.message`.
        pass  # 6

    def centre(self, position):
        i, j = position
        return COTE * (j - 0.5), COTE * (i - 0.5)

    def disque(self, position, rayon, couleur):
        x, y = self.centre(position)
        self.toile.create_oval(x - rayon, y - rayon, x + rayon, y + rayon, fill=couleur)

    def tracer(self, chemin, largeur, couleur):
        self.toile.create_line([self.centre(position) for position in chemin], width=largeur, fill=couleur)


Fenetre().racine.mainloop()
