import json
import subprocess

command = ["marelle", "maze", "play", "--size", "5", "--seed", "1", "--json"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    tries: dict[str, int] = {}  # On each visit to a cell, try its next side.
    while game.stdout and not (view := json.loads(game.stdout.readline()))["finished"]:
        here = str(view["position"])
        tries[here] = tries.get(here, 0) + 1
        print("zdsq"[tries[here] % 4], file=game.stdin, flush=True)
print(view["stars"], "stars,", view["hits"], "hits")
