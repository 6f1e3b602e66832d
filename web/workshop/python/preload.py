"""What our own programs and most pupils import, so that every interpreter starts with it."""
import importlib

for name in """__future__ ast collections copy difflib functools heapq io itertools math random reprlib
               tokenize typing desk.start harness.calls harness.own_tests harness.referee""".split():
    importlib.import_module(name)
