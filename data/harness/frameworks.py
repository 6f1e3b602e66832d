"""What an exercise's tests need of Python's own unittest and doctest, beside the pupil's code."""
import sys
import traceback
from collections.abc import Callable
from typing import Any

from harness import limits

# The tests that a runner has started, by their class and their name.
started: set[tuple[type, str]] = set()


def follow(begin: Callable[[], None], stop: Callable[[BaseException], None]) -> None:
    """Tells each test's start and failure, which a runner would keep to itself, whoever starts that runner."""
    import unittest

    real_start = unittest.TestResult.startTest

    def start(result: Any, test: Any) -> None:
        started.add((type(test), test.id()))
        begin()
        real_start(result, test)

    def fail(_result: Any, test: Any, *details: Any) -> None:
        import doctest

        # A pupil's docstrings are not the teacher's tests.
        if details[-1] and not isinstance(test, doctest.DocTestCase):
            stop(details[-1][1])

    for name, method in {"startTest": start, "addError": fail, "addFailure": fail, "addSubTest": fail}.items():
        setattr(unittest.TestResult, name, method)


def run_what_is_left() -> None:
    """Runs the tests of unittest that no runner has."""
    import unittest

    classes = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases: Any = list(classes)
    left = [test for suite in cases for test in suite if (type(test), test.id()) not in started]
    unittest.TestSuite(left).run(unittest.TestResult())


def shown(code: Any, names: dict[str, Any]) -> str:
    """What a line after `>>>` shows, as doctest sees it."""
    text = limits.printed(exec, code, names)
    return text if text.endswith("\n") or not text else text + "\n"


def assert_shows(code: Any, names: dict[str, Any], want: str, exception: str, flags: int) -> None:
    """Raises unless doctest would accept that line."""
    import doctest

    try:
        got = shown(code, names)
    except Exception as error:
        if not exception:
            raise
        got, want = traceback.format_exception_only(type(error), error)[-1], exception
        if flags & doctest.IGNORE_EXCEPTION_DETAIL:
            got, want = (text.partition(":")[0].strip().rpartition(".")[2] for text in (got, want))
    if not doctest.OutputChecker().check_output(want, got, flags):
        raise AssertionError(f"{got.strip()} ≠ {want.strip()}")


def line_of_doctest(source: str, path: str) -> Any:
    return compile(source, path, "single")
