"""A Binero hand-in to try `marelle mark` on. It is right on every 4×4 grid, and has one fault."""


def transpose(g: list[list[str]]) -> list[list[str]]:
    return [list(colonne) for colonne in zip(*g)]


def verifie_consecutif(liste: list[str]) -> bool:
    return not any(liste[i:i + 3] in (["0"] * 3, ["1"] * 3) for i in range(len(liste)))


def verifie_parite(liste: list[str]) -> bool:
    return liste.count("0") == liste.count("1")


def verifie_identique(liste: list[list[str]]) -> bool:
    return all(element not in liste[:i] for i, element in enumerate(liste))


def grille_complete(g: list[list[str]]) -> bool:
    return all("" not in ligne for ligne in g)


def verifie_grille(g: list[list[str]]) -> bool:
    for ligne in g + transpose(g):
        if not verifie_consecutif(ligne) or not verifie_parite(ligne):
            return False
    return grille_complete(g) and verifie_identique(g)
