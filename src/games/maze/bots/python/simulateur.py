# fr: Pour essayer ton robot sans Marelle, dans Thonny par exemple. Les règles sont celles du jeu.
# en: To try your bot without Marelle, in Thonny for instance. The rules are the game's.
#
#     from simulateur import labyrinthe, partie
#     robot = partie(explore, labyrinthe(6, 6), (0, 0))
#     print(robot)
#
# fr: Ici, les murs sont à portée de main. Dans Marelle, ton programme ne peut pas les lire.
# en: Here the walls are within reach. In Marelle, your program cannot read them.
import random

# fr: Dans l'ordre des quatre caractères d'une case : gauche, droite, haut, bas.
# en: In the order of a cell's four characters: left, right, top, bottom.
_LETTRES = ["q", "d", "z", "s"]
_PAS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class _Fin(BaseException):
    pass


def _voisine(case, cote):
    return (case[0] + _PAS[cote][0], case[1] + _PAS[cote][1])


def _accessibles(murs, depart):
    cases, pile = {depart}, [depart]
    while pile:
        x, y = pile.pop()
        for cote in range(4):
            if murs[y][x][cote] == "0" and _voisine((x, y), cote) not in cases:
                cases.add(_voisine((x, y), cote))
                pile.append(_voisine((x, y), cote))
    return cases


# fr: Un labyrinthe d'un seul tenant. La même graine donne le même ; sans graine, il est tiré au sort.
# en: A maze in one piece. The same seed gives the same one; without a seed, it is drawn at random.
def labyrinthe(largeur, hauteur, graine=None):
    hasard = random.Random(graine)
    groupe = {(x, y): {(x, y)} for x in range(largeur) for y in range(hauteur)}
    murs = {case: ["1"] * 4 for case in groupe}
    cloisons = [(case, cote) for case in groupe for cote in (1, 3) if _voisine(case, cote) in groupe]
    hasard.shuffle(cloisons)
    for case, cote in cloisons:
        autre = _voisine(case, cote)
        if autre not in groupe[case] or hasard.random() < 0.25:
            murs[case][cote] = murs[autre][cote - 1] = "0"
        if autre not in groupe[case]:
            petit, grand = sorted([groupe[case], groupe[autre]], key=len)
            grand |= petit
            groupe.update(dict.fromkeys(petit, grand))
    return [["".join(murs[x, y]) for x in range(largeur)] for y in range(hauteur)]


class Robot:
    def __init__(self, murs, depart, sortie):
        self.largeur, self.hauteur = len(murs[0]), len(murs)
        self.position = self.depart = tuple(depart)
        self.sortie = None if sortie is None else tuple(sortie)
        self.chocs = 0
        # fr: Ces trois-là n'existent qu'ici, pour tes tests.
        # en: These three exist only here, for your tests.
        self.gagne = False
        self.chocs_repetes = 0
        self.lettres = []
        self._murs = murs
        self._etoiles = _accessibles(murs, self.depart) - {self.depart} if sortie is None else set()
        self._touches = set()
        self._textes = {}

    def avance(self, lettre):
        if lettre not in _LETTRES:
            raise ValueError(f"avance attend z, q, s ou d, et non {lettre!r}")  # fr
            raise ValueError(f"avance takes z, q, s or d, not {lettre!r}")  # en
        cases = self.largeur * self.hauteur
        if self.gagne or len(self.lettres) >= min(cases * (cases + 100), 1_000_000):
            raise _Fin
        self.lettres.append(lettre)
        (x, y), cote = self.position, _LETTRES.index(lettre)
        if self._murs[y][x][cote] == "1":
            mur = frozenset([(x, y), _voisine((x, y), cote)])
            self.chocs += 1
            self.chocs_repetes += mur in self._touches
            self._touches.add(mur)
            if self.sortie is not None:
                self.position = self.depart
            return False
        self.position = _voisine((x, y), cote)
        self._etoiles.discard(self.position)
        self.gagne = not self._etoiles if self.sortie is None else self.position == self.sortie
        if self.gagne:
            raise _Fin
        return True

    def ecrit(self, x, y, texte):
        self._textes[x, y] = "" if texte is None else str(texte)

    def _cloison(self, case, cote, plein, touche):
        if frozenset([case, _voisine(case, cote)]) in self._touches:
            return touche
        return plein if self._murs[case[1]][case[0]][cote] == "1" else " " * len(plein)

    def _signe(self, case):
        signe = "O" if case == self.position else "S" if case == self.sortie else "*" * (case in self._etoiles)
        return (signe or self._textes.get(case, ""))[:3].center(3)

    def __str__(self):
        colonnes = range(self.largeur)
        lignes = ["+" + "".join(self._cloison((x, 0), 2, "---", "-x-") + "+" for x in colonnes)]
        for y in range(self.hauteur):
            cases = [self._signe((x, y)) + self._cloison((x, y), 1, "|", "x") for x in colonnes]
            lignes.append(self._cloison((0, y), 0, "|", "x") + "".join(cases))
            lignes.append("+" + "".join(self._cloison((x, y), 3, "---", "-x-") + "+" for x in colonnes))
        bilan = "Gagné" if self.gagne else "Pas fini"  # fr
        bilan = "Won" if self.gagne else "Not finished"  # en
        lignes.append(f"{bilan}. Coups : {len(self.lettres)}. Chocs (x) : {self.chocs}.")  # fr
        lignes.append(f"{bilan}. Moves: {len(self.lettres)}. Hits (x): {self.chocs}.")  # en
        return "\n".join(lignes)


# fr: Joue une partie et renvoie le robot. Sans sortie, il faut ramasser toutes les étoiles.
# en: Plays one game and returns the robot. With no exit, every star must be collected.
def partie(explore, murs, depart, sortie=None):
    robot = Robot(murs, depart, sortie)
    try:
        explore(robot)
    except _Fin:
        pass
    return robot
