STEPS = {"z": (0, -1, "s"), "q": (-1, 0, "d"), "s": (0, 1, "z"), "d": (1, 0, "q")}
seen = set()

def explore(robot):
    x, y = robot.position
    seen.add((x, y))
    for letter, (dx, dy, back) in STEPS.items():
        if (x + dx, y + dy) not in seen and robot.avance(letter):
            explore(robot)
            robot.avance(back)
