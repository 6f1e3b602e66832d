# fr: L'application. Elle marche quand les fonctions de tournoi.py sont écrites.
# en: The application. It works once the functions of tournoi.py are written.
from outils import charge
from tournoi import moyenne, rang, records

if __name__ == "__main__":
    parties = charge("parties.csv")
    moyennes = {p["joueur"]: moyenne(parties, p["joueur"]) for p in parties}
    scores = sorted(moyennes.values(), reverse=True)
    for joueur in sorted(moyennes, key=lambda nom: float(moyennes[nom]), reverse=True):
        print(rang(scores, moyennes[joueur]), joueur, round(moyennes[joueur], 2))
    print("Records :", records(parties))  # fr
    print("Records:", records(parties))  # en
