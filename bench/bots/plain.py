"""The peer of the arena: each bot of a folder on a maze that lives in the same interpreter.

It takes the folder and the lines of `maze generate --json`, and prints the sum of all the hits.
"""
import json
import sys
from pathlib import Path

MOVES = {"q": (0, -1, 0), "d": (1, 1, 0), "z": (2, 0, -1), "s": (3, 0, 1)}


class Won(Exception):
    pass


class Robot:
    def __init__(self, maze):
        self.walls = maze["walls"]
        self.largeur, self.hauteur = len(self.walls[0]), len(self.walls)
        self.position = self.depart = tuple(maze["start"])
        self.sortie = tuple(maze["exit"]) if maze["mode"] == "exit" else None
        self.chocs, self.seen = 0, {self.position}

    def avance(self, letter):
        x, y = self.position
        side, dx, dy = MOVES[letter]
        if self.walls[y][x][side] == "1":
            self.chocs += 1
            if self.sortie:
                self.position = self.depart
            return False
        self.position = (x + dx, y + dy)
        self.seen.add(self.position)
        if self.position == self.sortie or len(self.seen) == self.largeur * self.hauteur and not self.sortie:
            raise Won
        return True

    def ecrit(self, x, y, text):
        pass


mazes = [json.loads(line) for line in Path(sys.argv[2]).read_text().splitlines()]
hits = 0
for path in Path(sys.argv[1]).glob("*.py"):
    code = compile(path.read_text(), path, "exec")
    for maze in mazes:
        names, robot = {"__name__": "bot"}, Robot(maze)
        exec(code, names)
        try:
            names["explore"](robot)
        except Won:
            hits += robot.chocs
print(hits)
