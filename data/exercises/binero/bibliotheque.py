# en: Grids for the bonus, by side and by level. Each has one solution.
# fr: Des grilles pour le bonus, par côté et par niveau. Chacune a une seule solution.
import random

COTES = [4, 6, 8]
NIVEAUX = ["facile", "difficile"]
GRILLES = {
    (4, "facile"): [
        "0.0. ..0. ...0 01..",
        ".11. 1... ..00 0...",
        "1.1. .1.. 1..1 ...0",
    ],
    (4, "difficile"): [
        "..0. ..00 0... 00..",
        "...1 .0.. ..1. 0..0",
        ".0.0 ..0. ...1 1...",
    ],
    (6, "facile"): [
        "..10.. 0...0. .1..1. .1..11 1..1.. .00..0",
        ".1.00. 1.0... .11..0 ...11. .1...1 1.1...",
        ".1...0 1..1.. 1...1. ..10.. 1.10.0 .1..0.",
    ],
    (6, "difficile"): [
        "0..... .1.0.. .1...0 ...... ..1... ...0.1",
        "...... 1...1. 11..1. ...... ...... .0..1.",
        "..0... ..00.. 0....0 ...... 0..... ......",
    ],
    (8, "facile"): [
        "1....1.1 1.01.... ...1..0. .0....00 0..00... 1......1 .0..10.. .10.0...",
        ".1.0..0. ...1...0 1....0.. .01.1.1. .11...1. 1...0... ...0...1 .10..01.",
        "..011... 00....1. ....01.1 .1...01. 0..1..1. ..1....1 .0.0..1. ...0...0",
    ],
    (8, "difficile"): [
        "...0.... ....1... .0.0..1. ..1..0.0 0....0.. ......0. ...0.... .....0..",
        "..00..1. .0.00... 1.0...1. ..0..... ........ .....11. ..1.1... .....0..",
        "11....1. ......00 ..1.0... 0....00. ........ ........ .0.00... ...1....",
    ],
}


def grille_au_hasard(cote, niveau):
    """A grid of that side and level, as a list of rows."""  # en
    """Une grille de ce côté et de ce niveau, en liste de lignes."""  # fr
    texte = random.choice(GRILLES[cote, niveau])
    return [[case.replace(".", "") for case in ligne] for ligne in texte.split()]
