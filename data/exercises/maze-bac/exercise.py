# --- MARELLE:exercise --- #
# format: 1
# game: maze
# board: none
# kind: complete
# order: 285
# level: terminale
# minutes: 60
# programme fr: Arbres binaires ; récursivité ; mise au point de programmes
# programme en: Binary trees; recursion; debugging programs
# file: galeries.py
# files: outils.py, jeu.py, plan.csv

# --- PYODIDE:code --- #
from outils import Salle, construit, exemple


def total_etoiles(salle):
    # Question 2
    raise NotImplementedError


def salle_atteinte(salle, route):
    # Question 3
    raise NotImplementedError


def route_vers(salle, nom):
    # Question 5
    raise NotImplementedError


def culs_de_sac(salle):
    # fr: Questions 6 et 7 : cette fonction a un bogue.
    # en: Questions 6 and 7: this function has a bug.
    if salle is None:
        return []
    if salle.gauche is None or salle.droite is None:
        return [salle.nom]
    return culs_de_sac(salle.gauche) + culs_de_sac(salle.droite)


if __name__ == "__main__":
    # fr: Question 4 : écris tes tests à la place de `pass`.
    # en: Question 4: write your tests in place of `pass`.
    pass

# --- PYODIDE:corr --- #
from outils import Salle, construit, exemple


def total_etoiles(salle):
    if salle is None:
        return 0
    return salle.etoiles + total_etoiles(salle.gauche) + total_etoiles(salle.droite)


def salle_atteinte(salle, route):
    for lettre in route:
        if lettre == "G":
            salle = salle.gauche
        else:
            salle = salle.droite
        if salle is None:
            return None
    return salle.nom


def route_vers(salle, nom):
    if salle is None:
        return None
    if salle.nom == nom:
        return ""
    # fr: La route vide est une route : il faut comparer à None.
    # en: The empty route is a route: it takes a comparison with None.
    suite = route_vers(salle.gauche, nom)
    if suite is not None:
        return "G" + suite
    suite = route_vers(salle.droite, nom)
    if suite is not None:
        return "D" + suite
    return None


def culs_de_sac(salle):
    if salle is None:
        return []
    # fr: Il faut que les deux galeries manquent.
    # en: Both passages must be missing.
    if salle.gauche is None and salle.droite is None:
        return [salle.nom]
    return culs_de_sac(salle.gauche) + culs_de_sac(salle.droite)


if __name__ == "__main__":
    assert salle_atteinte(exemple, "") == "hall"
    assert salle_atteinte(exemple, "GDD") is None
    assert salle_atteinte(exemple, "DGG") is None

# --- PYODIDE:tests --- #
from outils import exemple

assert total_etoiles(exemple) == 11
assert total_etoiles(exemple.gauche) == 6
assert salle_atteinte(exemple, "GD") == "lac"
assert salle_atteinte(exemple, "DG") is None
assert route_vers(exemple, "four") == "DDG"
assert route_vers(exemple, "hall") == ""
assert route_vers(exemple, "jardin") is None
assert culs_de_sac(exemple) == ["puits", "grotte", "four", "tour"]

# --- MARELLE:function total_etoiles --- #
# points: 3
# fr: Suppose connus le total à gauche et le total à droite. Que manque-t-il ?
# en: Suppose that you know the total on the left and the total on the right. What is missing?
# fr: Prévois le cas où `salle` vaut `None` : il n'y a alors aucune étoile.
# en: Allow for `salle` being `None`: there are then no stars.
# fr: Ajoute `salle.etoiles` aux résultats de deux appels récursifs.
# en: Add `salle.etoiles` to the results of two recursive calls.

# --- MARELLE:function salle_atteinte --- #
# points: 3
# fr: Suis la route `"GD"` du doigt. Que faut-il retenir d'une lettre à la suivante ?
# en: Follow the route `"GD"` with your finger. What must be remembered from one letter to the next?
# fr: À chaque lettre, `salle` devient `salle.gauche` ou `salle.droite`.
# en: At each letter, `salle` becomes `salle.gauche` or `salle.droite`.
# fr: Après chaque pas, regarde si `salle` vaut `None`. Après la boucle, renvoie son nom.
# en: After each step, see if `salle` is `None`. After the loop, return its name.

# --- MARELLE:function route_vers --- #
# points: 4
# fr: Depuis la forge, la route du four est `"DG"`. Comment en déduire celle qui part du hall ?
# en: From `forge`, the route to `four` is `"DG"`. How does that give the one from `hall`?
# fr: Il y a deux cas de base : pas de salle, et la bonne salle. Sinon, cherche à gauche, puis à droite.
# en: There are two base cases: no room, and the right room. Otherwise, search left, then right.
# fr: Si l'appel à gauche ne renvoie pas `None`, mets `"G"` devant son résultat. Attention, `""` n'est pas `None`.
# en: If the call on the left does not return `None`, put `"G"` before its result. Mind that `""` is not `None`.

# --- MARELLE:function culs_de_sac --- #
# points: 3
# fr: Affiche `culs_de_sac(exemple)`. Quelles salles sont en trop ?
# en: Print `culs_de_sac(exemple)`. Which rooms should not be there?
# fr: Combien de galeries partent de ces salles ?
# en: How many passages leave those rooms?
# fr: Lis la deuxième condition à voix haute, et compare-la à la définition d'un cul-de-sac.
# en: Read the second condition aloud, and compare it with the definition of a dead end.

# --- MARELLE:question 1 --- #
# points: 2
# fr: Dans quel ordre l'exploratrice découvre-t-elle les neuf salles de `exemple` ? Comment s'appelle ce parcours
#   d'arbre ?
# en: In what order does the explorer discover the nine rooms of `exemple`? What is this traversal of a tree called?

# --- MARELLE:question 6 --- #
# points: 2
# fr: Que renvoie `culs_de_sac(exemple)` avant correction ? Explique pourquoi des salles sont en trop, et pourquoi
#   d'autres manquent.
# en: What does `culs_de_sac(exemple)` return before it is mended? Explain why some rooms should not be there, and
#   why others are missing.

# --- MARELLE:bug --- #
# fr: Quelle est la plus courte des routes ?
# en: What is the shortest route of all?
def salle_atteinte(salle, route):
    salle = salle.gauche if route[0] == "G" else salle.droite
    if salle is None:
        return None
    return salle.nom if len(route) == 1 else salle_atteinte(salle, route[1:])

# --- MARELLE:bug --- #
# fr: La galerie qui manque est-elle toujours la dernière de la route ?
# en: Is the missing passage always the last of the route?
def salle_atteinte(salle, route):
    for lettre in route:
        salle = salle.gauche if lettre == "G" else salle.droite
    return None if salle is None else salle.nom

# --- MARELLE:bug --- #
# fr: Une galerie peut manquer d'un côté comme de l'autre.
# en: A passage may be missing on either side.
def salle_atteinte(salle, route):
    for lettre in route:
        if lettre == "D":
            salle = salle.droite
        elif salle.gauche is None:
            return None
        else:
            salle = salle.gauche
    return salle.nom

# --- MARELLE:probes --- #
import outils


def etoiles_du_plan(plan):
    return total_etoiles(outils.construit(plan))


def salle_du_plan(plan, route):
    return salle_atteinte(outils.construit(plan), route)


def route_du_plan(plan, nom):
    return route_vers(outils.construit(plan), nom)


def culs_de_sac_du_plan(plan):
    return culs_de_sac(outils.construit(plan))

# --- MARELLE:cases --- #
# Some names start others, and none says where its room is.
NAMES = [word + end for end in ("", "1", "2") for word in "hall cave forge puits lac mine grotte four tour nef".split()]


def grown(names, split):
    if not names:
        return None
    left = split(len(names))
    return names[0], random.randrange(5), grown(names[1:1 + left], split), grown(names[1 + left:], split)


def rooms(plan, route=""):
    """The name and the route of each room."""
    if plan is None:
        return []
    return [(plan[0], route)] + rooms(plan[2], route + "G") + rooms(plan[3], route + "D")


def some_rooms(plan):
    found = rooms(plan)
    return random.sample(found, min(2, len(found))) + [max(found, key=lambda room: len(room[1]))]


sizes = [1, 2, 2, 2, 3, 3, 3, 3, *range(4, 30), *range(4, 12)]
plans = [grown(random.sample(NAMES, size), random.randrange) for size in sorted(sizes)]
plans += [grown(random.sample(NAMES, 25), split)
          for split in (lambda size: 0, lambda size: size - 1, lambda size: (size - 1) * (size % 2))]
plans.append(grown(random.sample(NAMES, 15), lambda size: size // 2))

walks = [(plan, route) for plan in plans for _, route in some_rooms(plan)[1:]]
walks += [(plan, route + more) for plan, route in walks[::2] for more in (random.choice("GD"), random.choice(["GD", "DGG"]))]
walks += [(plan, "") for plan in plans[::8]]
searches = [(plan, name) for plan in plans for name, _ in some_rooms(plan)]
searches += [(plan, name) for plan in plans for name in [random.choice([each for each in NAMES if each not in dict(rooms(plan))])]]
for calls in (walks, searches):
    calls.sort(key=lambda call: len(rooms(call[0])))

cases(total_etoiles, [(plan,) for plan in plans], probe=etoiles_du_plan, shown="total_etoiles(construit({0}))")
cases(salle_atteinte, walks, probe=salle_du_plan, shown="salle_atteinte(construit({0}), {1})")
cases(route_vers, searches, probe=route_du_plan, shown="route_vers(construit({0}), {1})")
cases(culs_de_sac, [(plan,) for plan in plans], probe=culs_de_sac_du_plan, shown="culs_de_sac(construit({0}))")
