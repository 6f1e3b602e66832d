# en: The cheese hunt. Replace each `raise` by your code.
# en: Add docstrings and assertions.
# fr: Les fromages. Remplace chaque `raise` par ton code.
# fr: Écris des docstrings et des assertions.

# en: 1 is a cheese. The cell (row, column) is
# en: `exemple[row - 1][column - 1]`.
# fr: 1 est un fromage. La case (ligne, colonne) est
# fr: `exemple[ligne - 1][colonne - 1]`.
exemple = [
    [0, 1, 0, 0],
    [0, 0, 0, 0],
    [1, 1, 0, 0],
    [1, 1, 1, 0],
]


def score_optimal(grille: list[list[int]]) -> int:
    raise NotImplementedError


def chemin_optimal(grille: list[list[int]]) -> list[tuple[int, int]]:
    raise NotImplementedError
