# en: Binero. Replace each `raise` by your code.
# en: Give each function a docstring and assertions.
# fr: Binero. Remplace chaque `raise` par ton code.
# fr: Écris une docstring et des assertions par fonction.
from __future__ import annotations

# en: The three starter grids.
# en: A cell holds "0", "1" or "" (empty).
# fr: Les trois grilles de départ.
# fr: Une case contient "0", "1" ou "" (vide).
grille_1 = [
    ["", "", "", ""],
    ["1", "", "1", ""],
    ["", "0", "", ""],
    ["", "", "0", "0"],
]
grille_2 = [
    ["", "1", "", "1", "", ""],
    ["1", "", "1", "", "", ""],
    ["1", "", "1", "", "", "1"],
    ["", "", "", "1", "0", ""],
    ["", "", "", "", "1", "0"],
    ["0", "0", "", "", "", ""],
]
grille_3 = [
    ["", "", "0", "", "", "", "", "0"],
    ["", "0", "", "0", "0", "", "", ""],
    ["", "", "", "", "", "", "", ""],
    ["", "0", "", "", "1", "1", "", ""],
    ["", "", "", "", "0", "", "1", ""],
    ["1", "", "", "1", "", "", "", "0"],
    ["1", "", "", "", "", "", "", ""],
    ["", "", "0", "", "0", "", "", ""],
]


def transpose(g: list[list[str]]) -> list[list[str]]:
    raise NotImplementedError


def verifie_consecutif(liste: list[str]) -> bool:
    raise NotImplementedError


def verifie_parite(liste: list[str]) -> bool:
    raise NotImplementedError


def verifie_identique(liste: list[str] | list[list[str]]) -> bool:
    raise NotImplementedError


def grille_complete(g: list[list[str]]) -> bool:
    raise NotImplementedError


def verifie_grille(g: list[list[str]]) -> bool:
    raise NotImplementedError
