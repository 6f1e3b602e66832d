# fr: Les cartes du labyrinthe. Tu peux les remplacer par les tiennes.
# en: The maps of the maze. You may replace them by your own.
import random

PAS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
Murs = tuple[tuple[str, ...], ...]


def creuser(taille: int, hasard: random.Random) -> Murs:
    murs = [[["1"] * 4 for _ in range(taille)] for _ in range(taille)]
    pile, vues = [(0, 0)], {(0, 0)}
    while pile:
        x, y = pile[-1]
        cotes = [cote for cote, (dx, dy) in enumerate(PAS)
                 if 0 <= x + dx < taille and 0 <= y + dy < taille and (x + dx, y + dy) not in vues]
        if cotes:
            cote = hasard.choice(cotes)
            vx, vy = x + PAS[cote][0], y + PAS[cote][1]
            murs[y][x][cote] = murs[vy][vx][cote ^ 1] = "0"
            vues.add((vx, vy))
            pile.append((vx, vy))
        else:
            pile.pop()
    return tuple(tuple("".join(case) for case in ligne) for ligne in murs)


def generation_liste() -> list[list[Murs]]:
    """Trois cartes de chaque taille, de 2 à 15. La taille n est à l'indice n - 2."""  # fr
    """Three maps of each size, from 2 to 15. Size n is at index n - 2."""  # en
    hasard = random.Random(1)
    return [[creuser(taille, hasard) for _ in range(3)] for taille in range(2, 16)]
