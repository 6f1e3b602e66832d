# --- MARELLE:exercise --- #
# format: 1
# game: maze
# board: none
# kind: project
# order: 240
# level: première
# minutes: 120
# programme fr: Constructions élémentaires ; tableaux de tableaux ; spécification
# programme en: Basic constructs; arrays of arrays; specification
# file: sortie.py
# files: cartes.py

# --- PYODIDE:code --- #
from cartes import generation_liste

liste_maps = generation_liste()


def creation_grille_joueur(taille_grille, pos_joueur):
    raise NotImplementedError


def action(commande, grille_joueur, grille_murs, pos_joueur, pos_joueur_init, pos_sortie, nbr_murs):
    raise NotImplementedError


def affichage(grille_joueur, nbr_murs):
    raise NotImplementedError


def play():
    raise NotImplementedError


if __name__ == "__main__":
    play()

# --- PYODIDE:corr --- #
import random

from cartes import generation_liste

liste_maps = generation_liste()
# fr: Pour chaque lettre : le rang de son mur dans une case, puis dx et dy.
# en: For each letter: the rank of its wall in a cell, then dx and dy.
PAS = {"q": (0, -1, 0), "g": (0, -1, 0), "d": (1, 1, 0),
       "z": (2, 0, -1), "h": (2, 0, -1), "s": (3, 0, 1), "b": (3, 0, 1)}


def creation_grille_joueur(taille_grille, pos_joueur):
    cases = [[x, y] for y in range(taille_grille) for x in range(taille_grille)]
    if pos_joueur not in cases:
        if pos_joueur != []:
            print("Ce n'est pas une case de la grille : la position est tirée au hasard.")
        pos_joueur = random.choice(cases)
    grille_joueur = [["*"] * taille_grille for _ in range(taille_grille)]
    grille_joueur[pos_joueur[1]][pos_joueur[0]] = "O"
    grille_murs = random.choice(liste_maps[taille_grille - 2])
    pos_sortie = random.choice([case for case in cases if case != pos_joueur])
    grille_joueur[pos_sortie[1]][pos_sortie[0]] = "S"
    return [grille_joueur, grille_murs, pos_joueur, list(pos_joueur), pos_sortie]


def action(commande, grille_joueur, grille_murs, pos_joueur, pos_joueur_init, pos_sortie, nbr_murs):
    x, y = pos_joueur
    for lettre in commande.replace(" ", ""):
        if lettre not in PAS:
            print(lettre, ": commande inconnue")
            continue
        cote, dx, dy = PAS[lettre]
        grille_joueur[y][x] = "*"
        if grille_murs[y][x][cote] == "1":
            print("C'est un mur !")
            nbr_murs += 1
            x, y = pos_joueur_init
        else:
            x, y = x + dx, y + dy
        grille_joueur[y][x] = "O"
        if [x, y] == pos_sortie:
            break
    return [grille_joueur, [x, y], nbr_murs]


def affichage(grille_joueur, nbr_murs):
    print("=" * 37)
    for ligne in grille_joueur:
        print(ligne)
    print("Nombre de murs touchés :", nbr_murs)
    print("=" * 37)


def demander_taille():
    while True:
        reponse = input("Taille de la grille souhaitée entre 2 et 15 : ").strip()
        if reponse.isdecimal() and 2 <= int(reponse) <= 15:
            return int(reponse)


def demander_position():
    reponse = input("Position de départ, ou rien pour la tirer au hasard : ")
    utile = "".join(signe for signe in reponse if signe in "0123456789,")
    return [int(nombre) for nombre in utile.split(",") if nombre]


def play():
    taille = demander_taille()
    grille, murs, position, depart, sortie = creation_grille_joueur(taille, demander_position())
    chocs = 0
    while position != sortie:
        affichage(grille, chocs)
        commande = ""
        while commande == "":
            commande = input("Action souhaitée : ").strip().lower()
        if commande == "exit":
            return
        grille, position, chocs = action(commande, grille, murs, position, depart, sortie, chocs)
    print(f"Bien joué, tu as recommencé {chocs} fois avant de gagner.")


if __name__ == "__main__":
    play()

# --- PYODIDE:tests --- #
murs = (("1011", "0110"), ("1011", "0101"))
assert creation_grille_joueur(2, [1, 0])[0][0][1] == "O"
assert list(action("dd", [["O", "*"], ["S", "*"]], murs, [0, 0], [0, 0], [0, 1], 0)) == [[["O", "*"], ["S", "*"]], [0, 0], 1]

# --- MARELLE:probes --- #
def ecran(*arguments):
    return printed(affichage, *arguments).splitlines()


def partie(reponses, coups):
    return printed(play, typed=reponses + list(coups)).splitlines()


def debuts_de_partie(taille, position):
    """With a right position, then with this one."""
    return partie([taille, "1,0"], ["exit"]), partie([taille, position], ["exit"])


# --- MARELLE:judges --- #
import ast
import copy
import re


def en_listes(valeur):
    return [en_listes(part) for part in valeur] if isinstance(valeur, (list, tuple)) else valeur


def juge_creation(reponse, taille, voulue):
    grille, murs, position, depart, sortie = en_listes(reponse)
    cases = [[x, y] for y in range(taille) for x in range(taille)]
    if position not in cases or (voulue in cases and position != voulue):
        return ("Le joueur doit être à la position demandée si elle est dans la grille, et sinon sur une case tirée au hasard.",
                "The player must be at the position asked for if it is in the grid, and otherwise on a random cell.")
    if depart != position or sortie not in cases or sortie == position:
        return ("pos_joueur_init est la position du joueur, et pos_sortie une autre case de la grille.",
                "pos_joueur_init is the player's position, and pos_sortie another cell of the grid.")
    if grille != [["O" if [x, y] == position else "S" if [x, y] == sortie else "*" for x in range(taille)]
                  for y in range(taille)]:
        return ('La grille du joueur a "O" en [y][x], "S" sur la sortie, et "*" partout ailleurs.',
                'The player\'s grid has "O" at [y][x], "S" on the exit, and "*" everywhere else.')
    if [[len(case) for case in ligne] for ligne in murs] != [[4] * taille] * taille:
        return ("La carte doit avoir la taille demandée, qui est à l'indice taille - 2 de liste_maps.",
                "The map must have the size asked for, which is at index size - 2 of liste_maps.")


def avec_sortie(grille, sortie):
    return [["S" if [x, y] == sortie else case for x, case in enumerate(ligne)] for y, ligne in enumerate(grille)]


def juge_action(reponse, commande, grille, murs, position, depart, sortie, chocs):
    """The line may stop at the winning move, or be played to its end. The exit may be drawn again, even over the player."""
    attendue = action(commande, copy.deepcopy(grille), murs, position, depart, sortie, chocs)
    for lettre in commande:
        grille, position, chocs = action(lettre, grille, murs, position, depart, sortie, chocs)
    justes = [attendue, [grille, position, chocs]]
    justes += [[avec_sortie(juste[0], sortie), *juste[1:]] for juste in justes]
    if en_listes(reponse) in justes:
        return None
    noms = ("grille_joueur", "pos_joueur", "nbr_murs")
    faux = ", ".join(nom for rang, nom in enumerate(noms) if en_listes(reponse[rang]) != attendue[rang])
    return f"À revoir dans le résultat : {faux or 'sa longueur'}.", f"Wrong in the result: {faux or 'its length'}."


def lire_ecran(lignes):
    """Each grid that was printed, with its counters; and the other lines, before, between and after the grids."""
    grilles, textes = [], [[]]
    lignes = [ligne for ligne in lignes if ligne.strip()]
    for precedente, ligne in zip([""] + lignes, lignes):
        if ligne.startswith("['"):
            if not precedente.startswith("['"):
                grilles.append([[]])
                textes.append([])
            grilles[-1][0].append(ast.literal_eval(ligne))
        elif grilles and not textes[-1] and (compteur := re.match(r"Nombres? d\D*(\d+)\s*$", ligne)):
            grilles[-1].append(int(compteur[1]))
        else:
            textes[-1].append(ligne)
    return grilles, textes


def mots(ligne):
    """What a line says, without its numbers, its lists and the letter that was typed."""
    return tuple(re.findall(r"[^\s\d\[\](),']{2,}|[!?]|[^ -~]", ligne))


def en_plus(lignes, ordinaires):
    """The lines that say something else than the ordinary ones. So a notice may have any words."""
    connues = {()} | {mots(ligne) for ligne in ordinaires}
    return [ligne for ligne in lignes if mots(ligne) not in connues]


def indice_de(lignes, numero, rang):
    """The index of the line that is `rang` lines from the top of a grid, rules apart. Past the last grid is the end."""
    pleines = [indice for indice, ligne in enumerate(lignes) if ligne.strip()]
    debuts = [indice for precedente, indice in zip([None] + pleines, pleines)
              if lignes[indice].startswith("['") and (precedente is None or not lignes[precedente].startswith("['"))]
    utiles = [indice for indice in pleines if not lignes[indice].startswith("=")] + [len(lignes)]
    debut = debuts[numero] if numero < len(debuts) else len(lignes)
    return utiles[max(0, min(utiles.index(debut) + rang, len(utiles) - 1))]


def ecart(grille, juste):
    """How many lines of a grid and its counters are right, before the first that is not."""
    vues, justes = grille[0] + grille[1:], juste[0] + juste[1:]
    return next((rang for rang, (vue, voulue) in enumerate(zip(vues, justes)) if vue != voulue), min(len(vues), len(justes)))


def juge_ecran(lignes, *arguments):
    grilles, juste = lire_ecran(lignes)[0], list(arguments)
    if grilles != [juste] or not lignes[0].startswith("=") or not lignes[-1].startswith("="):
        faute = [indice_de(lignes, 0, ecart(grilles[0], juste))] if grilles and grilles[0] != juste else []
        return ("L'affichage doit être celui de l'énoncé : un trait, les lignes de la grille, les compteurs, un trait.",
                "The display must be the statement's: a rule, the rows of the grid, the counters, a rule.", *faute)


def suites(coup, depart, grille, chocs):
    """What may follow a move, the walls being unknown: a hit, then a step if it stays in the grid."""
    taille, (_, dx, dy) = len(grille), PAS[coup.lower()]
    x, y = place_de("O", grille)
    for mur in "10" if 0 <= x + dx < taille and 0 <= y + dy < taille else "1":
        murs = [[mur * 4] * taille] * taille
        yield action(coup.lower(), copy.deepcopy(grille), murs, [x, y], depart, None, chocs)


def place_de(signe, grille):
    return next([ligne.index(signe), y] for y, ligne in enumerate(grille) if signe in ligne)


def juge_partie(lignes, reponses, coups):
    grilles, textes = lire_ecran(lignes)
    taille, voulue = int(reponses[-2]), [int(nombre) for nombre in re.findall(r"\d+", reponses[-1])]
    if not grilles or len(grilles[0][0]) != taille or grilles[0][1:] != [0]:
        rang = ecart(grilles[0], [grilles[0][0], 0]) if grilles and len(grilles[0][0]) == taille else 0
        faute = [indice_de(lignes, 0, rang)] if grilles else []
        return (f"Après les réponses {reponses}, une grille de taille {taille} doit s'afficher, compteurs à zéro.",
                f"After the answers {reponses}, a grid of size {taille} must be shown, with its counters at zero.", *faute)
    depart = place_de("O", grilles[0][0])
    if len(voulue) == 2 and max(voulue) < taille and depart != voulue:
        return (f"Après la réponse « {reponses[-1]} », le joueur doit partir de {voulue}.",
                f"After the answer “{reponses[-1]}”, the player must start on {voulue}.", indice_de(lignes, 0, depart[1]))
    if "exit" in coups:
        return None if len(grilles) == 1 else ("Une ligne vide redemande l'action, et exit quitte le jeu.",
                                               "An empty line asks again, and exit leaves the game.", indice_de(lignes, 1, 0))
    for rang, coup in enumerate(coups[: len(grilles)]):
        possibles = [[grille, chocs] for grille, _, chocs in suites(coup, depart, *grilles[rang])]
        gagne = not any("S" in ligne for ligne in possibles[-1][0])
        if rang + 1 == len(grilles) and gagne:
            return juge_chocs(lignes, grilles, textes) or juge_fin(lignes, textes, *possibles[-1][1:])
        if rang + 1 == len(grilles):
            return (f"Le coup « {coup} » ne gagne pas la partie : la grille doit s'afficher de nouveau.",
                    f"The move “{coup}” does not win the game, so the grid must be shown again.", len(lignes))
        if gagne and grilles[rang + 1] in possibles[1:]:
            return (f"Le coup « {coup} » gagne la partie : elle doit finir, sans afficher la grille.",
                    f"The move “{coup}” wins the game, which must end without showing the grid.", indice_de(lignes, rang + 1, 0))
        if grilles[rang + 1] not in possibles:
            return (f"Après le coup « {coup} », la grille et ses compteurs ne montrent ni un pas, ni un choc.",
                    f"After the move “{coup}”, the grid and its counters show neither a step nor a hit.",
                    indice_de(lignes, rang + 1, max(ecart(grilles[rang + 1], juste) for juste in possibles)))


def juge_avis(ecrans, taille, position):
    (_, sans_faute), (grilles, textes) = map(lire_ecran, ecrans)
    if not grilles or not en_plus(textes[0], sans_faute[0]):
        return (f"Après la réponse « {position} », un avis doit dire que cette position ne convient pas, puis la partie commence.",
                f"After the answer “{position}”, a notice must say that this position will not do, and then the game starts.",
                indice_de(ecrans[-1], 0, -1))


def juge_chocs(lignes, grilles, textes):
    heurte = [apres[-1] > avant[-1] for avant, apres in zip(grilles, grilles[1:])] + [False]
    sans_choc = [ligne for choc, texte in zip(heurte, textes[1:]) if not choc for ligne in texte]
    for rang, (choc, texte) in enumerate(zip(heurte, textes[1:])):
        if choc and not en_plus(texte, sans_choc):
            return ("Chaque choc doit afficher un avis, que les autres coups n'affichent pas.",
                    "Each hit must print a notice, which other moves do not print.", indice_de(lignes, rang + 1, -1))


def juge_fin(lignes, textes, chocs):
    """0 and 1 may be put in words."""
    fin = " ".join(en_plus(textes[-1], sum(textes[1:-1], [])))
    if not fin or chocs not in {0, 1} | {int(nombre) for nombre in re.findall(r"\d+", fin)}:
        return (f"La partie doit finir par une phrase qui donne le nombre de chocs : ici {chocs}.",
                f"The game must end with a sentence that gives the number of hits: here {chocs}.", len(lignes) - bool(fin))


# --- MARELLE:cases --- #
def appel(carte, longueur, lettres):
    """The arguments of `action` in the middle of a game, after a few moves."""
    murs, depart, sortie = tuple(map(tuple, carte[0])), list(carte[1]), list(carte[2])
    grille = [["*"] * len(murs) for _ in murs]
    grille[depart[1]][depart[0]] = "O"
    grille[sortie[1]][sortie[0]] = "S"
    grille, position, chocs = action("".join(random.choices("zqsd", k=random.randrange(3))), grille, murs, depart,
                                     depart, sortie, random.randrange(3))
    return "".join(random.choices(lettres, k=longueur)), grille, murs, position, depart, sortie, chocs


cartes = [carte for carte in stock("maze.small") + stock("maze.perfect") if 1 < len(carte[0]) == len(carte[0][0]) < 9]
appels = [appel(carte, longueur, lettres) for longueur, lettres in ((1, "zqsd"), (4, "zqsdhgb"), (14, "zqsdhgb x"))
          for carte in cartes]
appels = [arguments for arguments in appels if arguments[3] != arguments[5]]
positions = [[0, 0], [1, 0], [0, 1], [], [20, 0], [0, 20], [1], [0, 1, 1]]
cases(creation_grille_joueur, [(taille, position) for taille in (2, 3, 7, 15)
                               for position in positions + [[taille - 1, 1], [taille, 0], [1, taille]]],
      judge=juge_creation, hide_expected=True, may_change=True)
cases(action, appels, judge=juge_action, may_change=True)
cases(affichage, [(arguments[1], 2 * rang) for rang, arguments in enumerate(appels[::40])],
      probe=ecran, judge=juge_ecran, shown="affichage({0}, {1})")
debuts = [["2", ""], ["2", "1,0"], ["2", "(0, 1)"], ["1", "abc", "16", "2", "2,0"], ["2", "0,5"], ["2", "0,1,5"],
          ["3", "[2,1]"], ["3", "1"]]
cases(play, [(debut, random.choices("zqsdZQSD", k=200)) for debut in debuts * 2] + [(["15", "3,12"], ["", "exit", "d"])],
      probe=partie, judge=juge_partie, hide_expected=True, shown="play()  # {0}, …")
cases(play, [("2", "2,0"), ("2", "0,2"), ("3", "1"), ("3", "0,1,2")],
      probe=debuts_de_partie, judge=juge_avis, hide_expected=True, shown="play()  # {0}, {1}, …")

# --- MARELLE:function creation_grille_joueur --- #
# fr: Dans quels cas faut-il tirer la position au hasard ? Règle cela d'abord.
# en: When must the position be drawn at random? Settle that first.
# fr: Construis chaque ligne à part, dans une boucle. Évite `[["*"] * n] * n` : changer une ligne
#     les changerait toutes.
# en: Build each row on its own, in a loop. Avoid `[["*"] * n] * n`: changing one row would change
#     them all.
# fr: Tire la sortie jusqu'à ce qu'elle diffère du départ. `pos_joueur_init` est une copie : `list(pos_joueur)`.
# en: Draw the exit until it differs from the start. `pos_joueur_init` is a copy: `list(pos_joueur)`.

# --- MARELLE:function action --- #
# points: 3
# fr: Commence par une seule lettre, `d`. Quel caractère de `grille_murs[y][x]` dit si l'on passe ?
# en: Start with a single letter, `d`. Which character of `grille_murs[y][x]` says whether you get
#     through?
# fr: Range les lettres dans un dictionnaire. Pour chacune, note l'indice du mur à regarder, et ce
#     qu'elle ajoute à x et à y.
# en: Put the letters in a dictionary. For each, note the index of the wall to look at, and what it
#     adds to x and y.
# fr: Remets `"*"` sur la case quittée. Après un choc, `x, y = pos_joueur_init`. Puis place `"O"`.
# en: Put `"*"` back on the cell left. After a hit, `x, y = pos_joueur_init`. Then place `"O"`.

# --- MARELLE:function affichage --- #
# fr: Compare ton écran à celui de l'énoncé, ligne par ligne.
# en: Compare your screen with the statement's, line by line.
# fr: `print(ligne)` affiche une liste avec ses crochets et ses apostrophes.
# en: `print(ligne)` shows a list with its brackets and its quotes.
# fr: `"=" * 37` donne le trait. Cette fonction ne renvoie rien.
# en: `"=" * 37` gives the rule. This function returns nothing.

# --- MARELLE:function play --- #
# points: 2
# fr: Écris une fonction qui demande la taille, et une autre pour la position.
# en: Write one function that asks for the size, and another for the position.
# fr: Ne garde de la position que ses chiffres et ses virgules, puis découpe-la avec `split(",")`.
# en: Keep only the digits and commas of the position, then cut it with `split(",")`.
# fr: Répète tant que le joueur n'est pas sur la sortie. Affiche la grille, puis demande une action.
#     Passe-la en minuscules avec `lower()`, et appelle `action`.
# en: Repeat while the player is not on the exit. Print the grid, then ask for an action. Put it in
#     lower case with `lower()`, and call `action`.

# --- MARELLE:bug --- #
# fr: Tes positions ont-elles toujours x égal à y ?
# en: Do your positions always have x equal to y?
# - grille_joueur[pos_joueur[1]][pos_joueur[0]]
# + grille_joueur[pos_joueur[0]][pos_joueur[1]]

# --- MARELLE:bug --- #
# fr: Où est le joueur de tes tests quand il touche un mur ?
# en: Where is the player of your tests when it hits a wall?
# - x, y = pos_joueur_init
# + pass

# --- MARELLE:bug --- #
# fr: Tes tests commencent-ils toujours avec un compteur à zéro ?
# en: Do your tests always start with a counter at zero?
# - nbr_murs += 1
# + nbr_murs = 1

# --- MARELLE:bug --- #
# fr: Plusieurs lettres veulent dire la même chose.
# en: Several letters mean the same thing.
# - "h": (2, 0, -1),
# +

# --- MARELLE:bug --- #
# fr: Une commande peut avoir plus d'une lettre.
# en: A command may have more than one letter.
# - commande.replace(" ", ""):
# + commande[:1]:
