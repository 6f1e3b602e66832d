# fr: Remplace ce fichier par le tien, celui du projet « la classe du jeu ».
# fr: En attendant, cette classe ne connaît qu'une grille, de 5 sur 5, et sa solution.
# en: Replace this file by yours, from the project "the game's class".
# en: Until then, this class knows a single grid, of 5 by 5, and its solution.
class GridLogic:
    def __init__(self, rows, cols):
        self.rows = 5
        self.cols = 5
        self.grid = [[0, 1, 0, 1, 0],
                     [0, 0, 0, 0, 0],
                     [1, 0, 0, 0, 1],
                     [1, 1, 0, 0, 0],
                     [0, 1, 1, 0, 0]]
        self.max_score = 5
        self.optimal_path = [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (5, 2), (5, 3), (5, 4), (5, 5)]

    def ExisteFromage(self, i, j):
        return self.grid[i - 1][j - 1]

    def generate_strategic_grid(self):
        pass

    def compute_optimal_score_dp(self):
        pass

    def compute_optimal_path_dp(self):
        pass
