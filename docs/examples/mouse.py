def ask(command: str) -> str:
    print(command, flush=True)
    return input()

while True:
    if ask("wallLeft") == "false":
        ask("turnLeft")
    while ask("wallFront") == "true":
        ask("turnRight")
    ask("moveForward")
