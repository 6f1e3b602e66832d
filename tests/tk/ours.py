"""Importing this puts our Tk under `tkinter`. Run, it starts a program: ours.py PROGRAM."""
import importlib.util
import runpy
import sys
from pathlib import Path

spec = importlib.util.spec_from_file_location("_tkinter", Path(__file__).parents[2] / "data/tk/__init__.py")
sys.modules["_tkinter"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["_tkinter"])

if __name__ == "__main__":
    sys.path[0] = str(Path(sys.argv[1]).parent)
    runpy.run_path(sys.argv[1], run_name="__main__")
