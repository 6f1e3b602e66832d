"""Each statement, read again into checks that share nothing with the exercise's own cases, judges or model.

A check takes the pupil's module, and raises if its function is wrong.
"""

from statements import binero, bots, cheese, consoles, maze, papers, teachers

STATEMENTS = {name: checks for part in (binero, bots, cheese, consoles, maze, papers, teachers)
              for name, checks in part.STATEMENTS.items()}
