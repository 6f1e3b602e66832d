"""What the checks have in common."""

import ast
import copy
import signal

# The syntax of the program that is being checked.
tree = None


def too_slow(*_):
    raise TimeoutError


def as_lists(value):
    return [as_lists(part) for part in value] if isinstance(value, (list, tuple)) else value


def call(function, *arguments, seconds=20):
    """The result of a call that leaves its arguments alone, within this processor time."""
    given = copy.deepcopy(arguments)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        result = function(*given)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    assert given == arguments
    return result


def holds(name, cases, is_right, seconds=20):
    """A check that `is_right(result, *arguments)` for each of the cases."""
    def check(module):
        for arguments in cases:
            assert is_right(call(getattr(module, name), *arguments, seconds=seconds), *arguments)

    return check


def equals(name, cases, right, seconds=20):
    return holds(name, cases, lambda result, *arguments: as_lists(result) == as_lists(right(*arguments)), seconds)


def answers(name, cases, right):
    """For a yes or a no."""
    return holds(name, cases, lambda result, *arguments: result is not None and bool(result) == bool(right(*arguments)))


def without(name, check):
    """The same check, for a program that may not use this function or method."""
    def stricter(module):
        assert name not in {getattr(node, "attr", getattr(node, "id", None)) for node in ast.walk(tree)}
        check(module)

    return stricter


def each(values):
    return [(value,) for value in values]
