"""What a release's program answered. To pin a new release: `python3 release.py ../fixtures/X.Y`."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from program import PROGRAM


def answers(release):
    """The status and the output of each line of the release's commands.txt."""
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(release, home, dirs_exist_ok=True)
        for line in (release / "commands.txt").read_text().splitlines():
            if line.startswith("#"):
                continue
            command, _, typed = re.sub("^(keys|marks): ", "", line).partition(" <<< ")
            done = subprocess.run([PROGRAM, *shlex.split(command)], input=typed.replace("|", "\n") + "\n",
                                  capture_output=True, encoding="utf-8", cwd=Path(home, "files"),
                                  env={"HOME": home, "PATH": "/usr/bin:/bin"})
            lines = done.stdout.splitlines()
            output = [json.loads(each) for each in lines] if "--json" in command else lines
            yield {"command": line, "status": done.returncode, "output": output}


def options():
    """Each command's options, as its help lists them."""
    def shown(*words):
        return subprocess.check_output([PROGRAM, *words, "--help", "--lang", "en"], encoding="utf-8")

    listing = shown().split("Commands:")[1].split("Options:")[0]
    return {command: re.findall(r"^  ((?:-\w, )?--[\w-]+)", shown(*command.split()), re.MULTILINE)
            for command in re.findall(r"^  (\w+(?: \w+)?)  ", listing, re.MULTILINE)}


def write_lines(path, values):
    path.write_text("".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_lines(folder / "answers.jsonl", answers(folder))
    write_lines(folder / "options.jsonl", options().items())
