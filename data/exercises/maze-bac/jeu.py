# fr: L'application. Elle marche quand les fonctions de galeries.py sont écrites.
# en: The application. It works once the functions of galeries.py are written.
from galeries import culs_de_sac, route_vers, salle_atteinte, total_etoiles
from outils import charge

if __name__ == "__main__":
    entree = charge("plan.csv")
    print("Étoiles à ramasser :", total_etoiles(entree))  # fr
    print("Stars to collect:", total_etoiles(entree))  # en
    print("Culs-de-sac :", ", ".join(culs_de_sac(entree)))  # fr
    print("Dead ends:", ", ".join(culs_de_sac(entree)))  # en
    route = input("Devine la route de la sortie, en lettres G et D : ").strip().upper()  # fr
    route = input("Guess the route to the room called sortie, in letters G and D: ").strip().upper()  # en
    print("Tu arrives ici :", salle_atteinte(entree, route) or "dans un mur")  # fr
    print("You end up here:", salle_atteinte(entree, route) or "in a wall")  # en
    print("La route de la sortie :", route_vers(entree, "sortie"))  # fr
    print("The route to sortie:", route_vers(entree, "sortie"))  # en
