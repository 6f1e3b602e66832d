from statements.maze import STEPS, cells, drawn, step


class Won(BaseException):
    pass


class Robot:
    def __init__(self, murs, start, end):
        self.murs, self.largeur, self.hauteur = murs, len(murs[0]), len(murs)
        self.position = self.depart = start
        self.sortie, self.chocs, self.moves = end, 0, 0
        self.wanted, self.walls_hit = {end} if end else set(cells(murs)) - {start}, set()

    def avance(self, letter):
        self.moves += 1
        assert self.moves <= len(self.murs) * self.largeur * (len(self.murs) * self.largeur + 100)
        (x, y), (dx, dy) = self.position, STEPS[letter]
        self.position = step(self.murs, (x, y), letter)
        if self.position == (x, y):
            self.chocs += 1
            self.walls_hit.add((2 * x + dx, 2 * y + dy))
            self.position = self.depart if self.sortie else (x, y)
            return False
        self.wanted.discard(self.position)
        if not self.wanted:
            raise Won
        return True

    def ecrit(self, x, y, text):
        pass


def finishes(sizes, has_exit=False, may_repeat=True):
    mazes = [drawn(*size, 0.25) for size in sizes]

    def check(module):
        for murs in mazes:
            for start in {cells(murs)[0], cells(murs)[(len(cells(murs)) - 1) // 2]}:
                robot = Robot(murs, start, cells(murs)[-1] if has_exit else None)
                try:
                    # Each maze gets the file afresh.
                    names = {}
                    with open(module.__file__, encoding="utf-8") as file:
                        exec(file.read(), names)
                    names["explore"](robot)
                except Won:
                    assert may_repeat or robot.chocs == len(robot.walls_hit)
                assert not robot.wanted

    return {"explore": check}


STATEMENTS = {
    "bot-corridor": finishes([(2, 1), (7, 1), (29, 1)]),
    "bot-memory": finishes([(2, 2), (3, 3), (4, 4)] * 4, may_repeat=False),
    "bot-depth": finishes([(2, 2), (5, 5), (15, 15)]),
    "bot-exit": finishes([(2, 2), (5, 5), (10, 10)], has_exit=True),
    "bot-par": finishes([(8, 8), (12, 12)], has_exit=True),
}
