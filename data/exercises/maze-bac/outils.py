# fr: Ce fichier est juste : tu n'as pas à le modifier.
# en: This file is right: you need not change it.
import csv


class Salle:
    def __init__(self, nom, etoiles, gauche=None, droite=None):
        self.nom = nom
        self.etoiles = etoiles
        self.gauche = gauche
        self.droite = droite


def construit(plan):
    """Les salles d'un plan, qui est None ou un tuple (nom, étoiles, plan de gauche, plan de droite)."""  # fr
    """The rooms of a plan, which is None or a tuple (name, stars, left plan, right plan)."""  # en
    if plan is None:
        return None
    nom, etoiles, gauche, droite = plan
    return Salle(nom, etoiles, construit(gauche), construit(droite))


def charge(nom_fichier):
    """L'entrée du labyrinthe d'un fichier CSV : c'est la salle de sa première ligne."""  # fr
    """The entrance of the maze in a CSV file: it is the room of its first line."""  # en
    with open(nom_fichier, encoding="utf-8") as fichier:
        lignes = list(csv.DictReader(fichier, delimiter=";"))
    salles = {ligne["nom"]: Salle(ligne["nom"], int(ligne["etoiles"])) for ligne in lignes}
    for ligne in lignes:
        salles[ligne["nom"]].gauche = salles.get(ligne["gauche"])
        salles[ligne["nom"]].droite = salles.get(ligne["droite"])
    return salles[lignes[0]["nom"]]


exemple = Salle(
    "hall", 0,
    Salle("cave", 2, Salle("puits", 0), Salle("lac", 1, Salle("grotte", 3), None)),
    Salle("forge", 1, None, Salle("mine", 0, Salle("four", 4), Salle("tour", 0))),
)
