"""Pupils' programs, right and wrong.

    python3 corpus.py DIR [TOPIC]   writes a class for each exercise, from all of programs/ or one file, and prints them
    python3 corpus.py --judge       reads those `classes` and what was `found`, and prints the false verdicts

In programs/, each starts at a line `=== EXERCISE/NAME: FUNCTION… [needs THING]`, which lists its wrong functions,
or says `tests` if the tests that it was asked for fall short. Only one that needs something may be `unjudged`, and
only for the things in BEYOND. Its text is the exercise's file, until a line `--- PATH [ENCODING [crlf]]` starts another.

    ...         stands for the first program of the exercise, and `... EXERCISE/NAME` for that one
    - old       after `...`, replaces some of its text, in which `¶` ends a line
    + new
    # %%        starts a notebook's cell; `# %% markdown` and `# %% picture` are a text and a 2 MB output
"""

import base64
import json
import random
import re
import sys
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

HERE = Path(__file__).resolve().parent
# What Marelle may lack: a recent Python in the program, a deep stack in the page, libraries with no stand-in, and a
# file that may well be on the pupil's computer.
BEYOND = {"python3.12", "stack", "numpy", "file"}
HEADING = re.compile(r"^=== ([\w-]+)/([\w-]+):([\w ]*?)(?: \[needs (\S+)\])?\n", re.MULTILINE)


@dataclass
class Program:
    topic: str
    exercise: str
    name: str
    wrong: list
    needs: str
    files: dict

    def write(self, folder):
        for path, content in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)


def teachers_file(exercise):
    """The path of an exercise that is not built in, or None."""
    path = HERE / "exercises" / exercise / "exercise.py"
    return path if path.exists() else None


def exercise_path(exercise):
    return teachers_file(exercise) or HERE.parents[1] / "data/exercises" / exercise / "exercise.py"


def main_file(exercise):
    named = re.search(r"^# file: (.*)", exercise_path(exercise).read_text("utf-8"), re.MULTILINE)
    return named[1] if named else f"{exercise}.py"


def notebook(text):
    cells = []
    for kind, source in re.findall(r"^# %% ?(\w*)\n(.*?)(?=^# %%|\Z)", text, re.MULTILINE | re.DOTALL):
        cell = {"cell_type": "markdown", "metadata": {}, "source": source.rstrip("\n").splitlines(keepends=True)}
        if kind != "markdown":
            cell.update(cell_type="code", execution_count=None, outputs=[])
        if kind == "picture":
            picture = base64.b64encode(random.Random(1).randbytes(1_500_000)).decode()
            cell["outputs"] = [{"output_type": "display_data", "metadata": {}, "data": {"image/png": picture}}]
        cells.append(cell)
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1)


def expanded(text, exercise, sources):
    def replace(match):
        source = sources[match[1] or exercise]
        for old, new in re.findall(r"^- (.*)\n\+ ?(.*)", match[2], re.MULTILINE):
            old, new = old.replace("¶", "\n"), new.replace("¶", "\n")
            assert old in source, f"{exercise}: {old!r} is not there"
            source = source.replace(old, new)
        return source

    return re.sub(r"^\.\.\.(?: (\S+))?\n((?:- .*\n\+.*\n)*)", replace, text, flags=re.MULTILINE)


def encoded(label, text):
    path, *form = label.split()
    text = notebook(text) if path.endswith(".ipynb") else text
    return path, text.replace("\n", "\r\n" if "crlf" in form else "\n").encode(form[0] if form else "utf-8")


def programs():
    sources = {}
    for file in sorted((HERE / "programs").iterdir()):
        parts = HEADING.split(file.read_text("utf-8"))[1:]
        for exercise, name, wrong, needs, body in zip(*[iter(parts)] * 5):
            assert f"{exercise}/{name}" not in sources, f"{exercise}/{name} is there twice"
            main, *others = re.split(r"^--- (.*)\n", expanded(body, exercise, sources), flags=re.MULTILINE)
            sources.setdefault(exercise, main)
            sources[f"{exercise}/{name}"] = main
            texts = [(main_file(exercise), main)] * bool(main) + list(zip(others[::2], others[1::2]))
            yield Program(file.stem, exercise, name, wrong.split(), needs, dict(encoded(*each) for each in texts))


def write_classes(folder, topic=""):
    """Gives each class's `exercise`, teacher's `file` and `folder`, and the truth about each of its `pupils`."""
    syllables = [consonant + vowel for consonant in "bdgklmrz" for vowel in "aiou"]
    classes = []
    chosen = sorted((each for each in programs() if topic in ("", each.topic)), key=lambda each: each.exercise)
    for exercise, group in groupby(chosen, lambda each: each.exercise):
        pupils = {}
        for rank, program in enumerate(group):
            pupil = f"Lou K{syllables[rank // 32]}{syllables[rank % 32]}"
            program.write(folder / exercise / "1A" / pupil)
            pupils[pupil] = {"name": f"{exercise}/{program.name}", "wrong": program.wrong,
                             "may_be_unjudged": program.needs in BEYOND}
        classes.append({"exercise": exercise, "file": str(teachers_file(exercise) or ""),
                        "folder": str(folder / exercise / "1A"), "pupils": pupils})
    return classes


def false_verdicts(classes, found):
    """A line for each program whose `status` and `verdicts`, found by exercise and pupil, are not the truth."""
    for group in classes:
        for pupil, truth in group["pupils"].items():
            said = found[group["exercise"]].get(pupil, {"status": "no row", "verdicts": {}})
            excused = {"unjudged"} if truth["may_be_unjudged"] else set()
            statuses = {"failed", "timeout"} if truth["wrong"] else {"passed"}
            is_true = said["status"] in statuses | excused
            for function, verdict in said["verdicts"].items():
                verdicts = {"wrong", "raised", "too_slow", "missing"} if function in truth["wrong"] else {"right"}
                is_true &= verdict in verdicts | excused or truth["wrong"] == ["tests"]
            if not is_true:
                yield f"{truth['name']}: {' '.join(truth['wrong']) or 'nothing'} is wrong, but it is marked {said}"


if __name__ == "__main__":
    if sys.argv[1] == "--judge":
        print(json.dumps(list(false_verdicts(**json.load(sys.stdin)))))
    else:
        print(json.dumps(write_classes(Path(sys.argv[1]).resolve(), *sys.argv[2:])))
