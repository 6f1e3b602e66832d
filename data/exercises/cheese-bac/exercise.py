# --- MARELLE:exercise --- #
# format: 1
# game: cheese
# board: none
# kind: complete
# order: 398
# level: terminale
# minutes: 60
# programme fr: Données en tables ; dictionnaires ; recherche dichotomique
# programme en: Data in tables; dictionaries; binary search
# file: tournoi.py
# files: outils.py, jeu.py, parties.csv

# --- PYODIDE:code --- #
from outils import exemple, partie


def moyenne(parties, joueur):
    # Question 1
    raise NotImplementedError


def records(parties):
    # Question 2
    raise NotImplementedError


def rang(scores, score):
    # fr: Questions 4 à 6 : cette fonction a un bogue.
    # en: Questions 4 to 6: this function has a bug.
    debut = 0
    fin = len(scores)
    while debut < fin:
        milieu = (debut + fin) // 2
        if scores[milieu] >= score:
            debut = milieu + 1
        else:
            fin = milieu
    return debut + 1


if __name__ == "__main__":
    # fr: Question 3 : écris tes tests à la place de `pass`.
    # en: Question 3: write your tests in place of `pass`.
    pass

# --- PYODIDE:corr --- #
from outils import exemple, partie


def moyenne(parties, joueur):
    total = 0
    nombre = 0
    for p in parties:
        if p["joueur"] == joueur:
            total = total + p["fromages"]
            nombre = nombre + 1
    if nombre == 0:
        return None
    return total / nombre


def bat(p, record):
    """True si la partie p fait strictement mieux que le record."""  # fr
    """True if the game p does strictly better than the record."""  # en
    if p["fromages"] != record["fromages"]:
        return p["fromages"] > record["fromages"]
    return p["secondes"] < record["secondes"]


def records(parties):
    meilleures = {}
    for p in parties:
        grille = p["grille"]
        if grille not in meilleures or bat(p, meilleures[grille]):
            meilleures[grille] = p
    return {grille: p["joueur"] for grille, p in meilleures.items()}


def rang(scores, score):
    debut = 0
    fin = len(scores)
    while debut < fin:
        milieu = (debut + fin) // 2
        # fr: Un score égal n'est pas un meilleur score.
        # en: An equal score is not a better score.
        if scores[milieu] > score:
            debut = milieu + 1
        else:
            fin = milieu
    return debut + 1


if __name__ == "__main__":
    assert records([partie("Ana", "cave", 4, 30), partie("Bob", "cave", 4, 20)]) == {"cave": "Bob"}
    assert records([partie("Ana", "cave", 4, 30), partie("Bob", "cave", 4, 30)]) == {"cave": "Ana"}
    assert records([partie("Ana", "cave", 0, 30)]) == {"cave": "Ana"}

# --- PYODIDE:tests --- #
from outils import exemple

assert moyenne(exemple, "Ana") == 4.5
assert moyenne(exemple, "Zoé") is None
assert records(exemple) == {"cave": "Bob", "grenier": "Ana"}
assert rang([9, 7, 7, 7, 4, 2], 5) == 5
assert rang([9, 7, 7, 7, 4, 2], 7) == 2

# --- MARELLE:function moyenne --- #
# points: 4
# fr: Une moyenne est un total divisé par un nombre. Quelles parties comptent ici ?
# en: A mean is a total divided by a count. Which games count here?
# fr: Parcours les parties avec deux variables : le total des fromages du joueur, et le nombre de ses parties.
# en: Go through the games with two variables: the player's total of cheeses, and the number of their games.
# fr: Après la boucle, renvoie `None` si le nombre de parties est nul. Sinon, divise avec `/`.
# en: After the loop, return `None` if the number of games is zero. Otherwise, divide with `/`.

# --- MARELLE:function records --- #
# points: 5
# fr: Pour savoir si une partie bat un record, suffit-il de connaître le nom du joueur qui le détient ?
# en: To know if a game beats a record, is it enough to know the name of the player who holds it?
# fr: Remplis d'abord un dictionnaire qui associe à chaque grille sa meilleure partie, tout entière.
# en: First fill a dictionary that maps each grid to its best game, the whole of it.
# fr: Une partie prend le record dans trois cas. Sa grille est nouvelle. Ou bien elle a plus de
#     fromages. Ou bien elle en a autant, en moins de secondes.
# en: A game takes the record in three cases. Its grid is new. Or it has more cheeses. Or it has as
#     many, in fewer seconds.

# --- MARELLE:function rang --- #
# points: 3
# fr: Essaie des scores qui sont dans la liste, et d'autres qui n'y sont pas.
# en: Try scores that are in the list, and others that are not.
# fr: À la fin, `debut` doit être le nombre de scores strictement meilleurs. Que compte-t-il en fait ?
# en: At the end, `debut` should be the number of strictly better scores. What does it really count?
# fr: De quel côté faut-il continuer quand `scores[milieu]` est égal à `score` ?
# en: On which side must the search go on when `scores[milieu]` equals `score`?

# --- MARELLE:question 4 --- #
# points: 3
# fr: Avant correction, donne `debut` et `fin` après chaque tour de boucle de `rang([9, 7, 7, 7, 4, 2], 7)`. Explique
#   ensuite la cause du bogue.
# en: Before it is mended, give `debut` and `fin` after each turn of the loop in `rang([9, 7, 7, 7, 4, 2], 7)`. Then
#   explain the cause of the bug.

# --- MARELLE:question 6 --- #
# points: 2
# fr: Avec 1 000 scores, combien de tours la boucle de `rang` fait-elle au plus ? Justifie ta réponse.
# en: With 1,000 scores, how many turns does the loop of `rang` make at most? Justify your answer.

# --- MARELLE:bug --- #
# fr: Dans tes tests de `records`, le temps fait-il changer un record de main ?
# en: In your tests of `records`, does the time ever make a record change hands?
def records(parties):
    meilleures = {}
    for p in parties:
        if p["grille"] not in meilleures or p["fromages"] > meilleures[p["grille"]]["fromages"]:
            meilleures[p["grille"]] = p
    return {grille: p["joueur"] for grille, p in meilleures.items()}

# --- MARELLE:bug --- #
# fr: Deux joueurs peuvent faire exactement aussi bien.
# en: Two players may do exactly as well.
# - p["secondes"] < record["secondes"]
# + p["secondes"] <= record["secondes"]

# --- MARELLE:bug --- #
# fr: Quel est le plus petit score qui puisse être un record ?
# en: What is the lowest score that can be a record?
# - if grille not in meilleures or bat(p, meilleures[grille]):
# + if bat(p, meilleures.get(grille, {"fromages": 0, "secondes": 0})):

# --- MARELLE:probes --- #
def vingt_rangs(taille):
    scores = list(range(taille, 0, -1))
    return [rang(scores, taille * part // 20) for part in range(20)]

# --- MARELLE:cases --- #
# Some names start others, and their order says nothing of who wins.
PLAYERS = ["Ana", "Anaïs", "Bob", "Léa", "Léane", "Yanis"]
GRIDS = ["cave", "grenier", "cuisine", "cellier"]


def table(count, grids, cheeses, seconds):
    return [partie(random.choice(PLAYERS), random.choice(GRIDS[:grids]), random.choice(cheeses), random.choice(seconds))
            for _ in range(count)]


def ranking(count):
    return sorted(random.choices(range(count + 2), k=count), reverse=True)


# Few values make many ties.
tables = [[]] + [table(count, grids, cheeses, seconds) for count in (1, 2, 3, 4, 6, 9, 14, 30) for grids in (1, 2, 4)
                 for cheeses, seconds in (([0], [8, 20]), ([3, 4], [9, 10]), ([2, 9, 10], [7, 95, 1200]), (range(15), range(5, 200)))]
rankings = [ranking(count) for count in (1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 17, 40) for _ in range(2)]
places = [([], 3)] + [(scores, score) for scores in rankings
                      for score in (*random.choices(scores, k=2), scores[0], scores[-1], scores[0] + 1, random.randrange(len(scores) + 2))]
places += [([5, 3], 1), ([8, 8, 6, 2], 0), ([4] * 9, 4)]

cases(moyenne, [(games, random.choice(games)["joueur"]) for games in tables[1:]] + [(games, "Léa") for games in tables[::3]])
cases(records, [(games,) for games in tables])
cases(rang, sorted(places, key=lambda place: len(place[0])))
cases(rang, [300_000], probe=vingt_rangs, shown="[rang(list(range({0}, 0, -1)), {0} * k // 20) for k in range(20)]",
      if_slow=("La recherche doit rester dichotomique : ne parcours pas les scores un par un.",
               "The search must stay a binary one: do not go through the scores one by one."))
