# fr: Ce fichier est juste : tu n'as pas à le modifier.
# en: This file is right: you need not change it.
import csv


def partie(joueur, grille, fromages, secondes):
    return {"joueur": joueur, "grille": grille, "fromages": fromages, "secondes": secondes}


def charge(nom_fichier):
    """La liste des parties d'un fichier CSV."""  # fr
    """The list of the games in a CSV file."""  # en
    with open(nom_fichier, encoding="utf-8") as fichier:
        return [partie(ligne["joueur"], ligne["grille"], int(ligne["fromages"]), int(ligne["secondes"]))
                for ligne in csv.DictReader(fichier, delimiter=";")]


exemple = [
    partie("Ana", "cave", 3, 40),
    partie("Bob", "cave", 5, 55),
    partie("Ana", "grenier", 6, 30),
    partie("Léa", "cave", 4, 20),
    partie("Bob", "grenier", 2, 25),
]
