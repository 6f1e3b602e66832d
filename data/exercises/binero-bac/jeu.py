# fr: L'application. Elle marche quand les fonctions de carnet.py sont écrites.
# en: The application. It works once the functions of carnet.py are written.
from carnet import annule, cases_libres, compresse, decompresse
from outils import Pile, affiche, joue


def partie(code):
    grille = [decompresse(texte) for texte in code.split("/")]
    permis = {f"{i} {j} {chiffre}": (i, j, chiffre) for i, j in cases_libres(grille) for chiffre in "01"}
    historique = Pile()
    ordre = ""
    while ordre != "fin":
        affiche(grille)
        ordre = input("Ligne, colonne et chiffre (0 2 1), ou annule 2, ou fin : ").strip()  # fr
        ordre = input("Row, column and digit (0 2 1), or annule 2, or fin: ").strip()  # en
        if ordre in permis:
            joue(grille, historique, *permis[ordre])
        elif ordre.startswith("annule ") and ordre[7:].isdecimal():
            print("Coups annulés :", annule(grille, historique, int(ordre[7:])))  # fr
            print("Moves undone:", annule(grille, historique, int(ordre[7:])))  # en
        elif ordre != "fin":
            print("Ce coup n'est pas permis.")  # fr
            print("This move is not allowed.")  # en
    return "/".join([compresse(ligne) for ligne in grille])


if __name__ == "__main__":
    with open("grilles.txt", encoding="utf-8") as fichier:
        codes = fichier.read().split()
    for code in codes:
        print("Grille enregistrée :", partie(code))  # fr
        print("Saved grid:", partie(code))  # en
