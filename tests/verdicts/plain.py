"""Finds what is wrong in a program without Marelle: plain Python runs it, or IPython if it is a notebook."""

import ast
import importlib.util
import io
import json
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import types
from pathlib import Path

from corpus import exercise_path, main_file
from statements import STATEMENTS, tools


def is_available(need):
    if need == "python3.12":
        return sys.version_info >= (3, 12)
    if need == "turtle":
        return "DISPLAY" in os.environ
    return need in (None, "stack", "file") or importlib.util.find_spec(need) is not None


def sections(exercise, name):
    text = exercise_path(exercise).read_text("utf-8")
    return re.findall(rf"^# --- \w+:{name} --- #\n(.*?)(?=^# --- |\Z)", text, re.MULTILINE | re.DOTALL)


def run_notebook(path):
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell.instance()
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            shell.run_cell("".join(cell["source"]), store_history=True)
    return shell.user_module


def run_script(path):
    """As under `python -i`, what was defined before an error stays."""
    module = sys.modules[path.stem] = types.ModuleType(path.stem)
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit):
        pass
    return module


def wrong_functions(program, folder):
    stem = Path(main_file(program.exercise)).stem
    [main] = [folder / path for path in program.files if Path(path).stem == stem and path.endswith((".py", ".ipynb"))]
    os.chdir(main.parent)
    sys.path.insert(0, str(main.parent))
    for path in program.files:
        # The checker's own imports must not hide a pupil's `queue.py`.
        sys.modules.pop(Path(path).stem, None)
    sys.stdin, sys.stdout = io.StringIO("4\n" * 20), io.StringIO()
    sys.stderr = sys.stdout
    os.environ.update(MPLBACKEND="Agg", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", IPYTHONDIR=str(folder))
    module = run_notebook(main) if main.suffix == ".ipynb" else run_script(main)
    tools.tree = ast.parse(main.read_bytes()) if main.suffix == ".py" else None
    signal.signal(signal.SIGVTALRM, tools.too_slow)
    wrong = []
    for function, check in STATEMENTS[program.exercise].items():
        try:
            check(module)
        except (Exception, SystemExit):
            wrong.append(function)
    return wrong


def do_tests_pass(program, folder, given):
    (folder / "contexte.py").write_text(given, "utf-8")
    return subprocess.run([sys.executable, "-B", main_file(program.exercise)], cwd=folder, capture_output=True).returncode == 0


def are_tests_enough(program, folder, given):
    """They hold on the right function, and fail on each of the exercise's wrong ones."""
    bugs = [re.search(r"^# - (.*)\n# \+ (.*)", bug, re.MULTILINE).groups() for bug in sections(program.exercise, "bug")]
    return do_tests_pass(program, folder, given) and not any(
        do_tests_pass(program, folder, given.replace(*bug)) for bug in bugs)


def truth_of(program):
    """What the heading of the program should list."""
    with tempfile.TemporaryDirectory() as name:
        folder, given = Path(name), "".join(sections(program.exercise, "env"))
        (folder / "contexte.py").write_text(given, "utf-8")
        for module in exercise_path(program.exercise).parent.iterdir():
            if module.name in ("cartes.py", "outils.py"):
                shutil.copy(module, folder)
        program.write(folder)
        if program.exercise not in STATEMENTS:
            return [] if are_tests_enough(program, folder, given) else ["tests"]
        with multiprocessing.get_context("fork").Pool(1) as process:
            return process.apply(wrong_functions, (program, folder))
