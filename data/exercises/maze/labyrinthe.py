# en: The way out of a maze. Replace `raise` by your code.
# en: Add a docstring and assertions.
# fr: Sortir d'un labyrinthe. Remplace `raise` par ton code.
# fr: Écris une docstring et des assertions.
from __future__ import annotations

# en: `murs[y][x]` gives the left, right, top and bottom
# en: walls of the cell (x, y).
# fr: `murs[y][x]` donne les murs de gauche, de droite,
# fr: du haut et du bas de la case (x, y).
exemple = [
    ["1110", "1010", "0110"],
    ["1001", "0101", "1101"],
]


def plus_court_chemin(
    murs: list[list[str]], depart: tuple[int, int], sortie: tuple[int, int]
) -> str | None:
    raise NotImplementedError
