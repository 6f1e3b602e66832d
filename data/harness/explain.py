"""Explains the errors that beginners meet, for the marking and for the workshop's console alike."""
import builtins
import re
from types import FrameType
from typing import Any, Optional

from harness.explain_syntax import Cause, syntax_cause
from harness.explain_window import placed_widget, window_cause

# What other languages, or French, call Python's constants.
CONSTANTS = {"true": "True", "vrai": "True", "false": "False", "faux": "False", "none": "None",
             "null": "None"}
# The first pattern that `Kind: message` matches gives the cause, and its named groups the values.
BY_MESSAGE = {
    r"UnboundLocalError: .*variable '(?P<name>\w+)'": "explain.unbound",
    r"(Type|Attribute)Error: .*NoneType": "explain.none",
    r"IndexError: pop from": "explain.empty",
    r"ValueError: (max|min)\(\).* empty": "explain.empty",
    r"IndexError: \w+ assignment index": "explain.index_assignment",
    r"IndexError: .*out of range": "explain.index",
    r"KeyError: (?P<key>.+)": "explain.key",
    r"ZeroDivisionError": "explain.zero",
    r"RecursionError": "explain.recursion",
    r"MemoryError": "explain.memory",
    r"AssertionError": "explain.assertion",
    r"NotImplementedError": "explain.unwritten",
    r"ModuleNotFoundError: .*'pygame\b": "explain.pygame",
    r"TclError: cannot use geometry manager": "explain.pack_and_grid",
    r'TclError: unknown color name "(?P<name>.*)"': "explain.colour",
    r'TclError: (unknown|bad) option "-(?P<name>\w+)"': "explain.widget_option",
    r'TclError: (invalid command name "\.|bad window path|.*has been destroyed)': "explain.destroyed",
    r'TclError: couldn.t open "(?P<name>.*)"': "explain.image_file",
    r"ModuleNotFoundError: .*'(?P<name>[\w.]+)'": "explain.module",
    r"TypeError: can only concatenate str|TypeError: .*'(int|float)' and 'str'": "explain.text_and_number",
    r"TypeError: .*'str' and '(int|float)'|TypeError: 'str' .* as an integer": "explain.text_and_number",
    r"TypeError: .*indices must be integers.*float|TypeError: 'float' .* as an integer": "explain.float",
    r"TypeError: .*indices must be integers": "explain.index_kind",
    r"TypeError: '(function|builtin_function_or_method|method)' object is not subs": "explain.call_brackets",
    r"TypeError: '(?P<kind>\w+)' object is not subscriptable": "explain.not_a_list",
    r"TypeError: '(?P<kind>\w+)' object is not callable": "explain.not_a_function",
    r"TypeError: '(int|float)' object is not iterable": "explain.range",
    r"TypeError: '(?P<kind>str|tuple)' object does not support item": "explain.immutable",
    r"TypeError: .*unhashable type: 'list'": "explain.unhashable",
    r"TypeError: (\S*\.)?(?P<name>\w+)\(\) (missing \d|takes .* given)": "explain.arguments",
    r"(Type|Value)Error: .*unpack": "explain.unpack",
    r"ValueError: (invalid literal for int|could not convert).*?: (?P<text>.+)": "explain.not_a_number",
    r"AttributeError: '(?P<kind>\w+)' object has no attribute '(?P<name>\w+)'": "explain.attribute",
}


def last_frame(error: BaseException, files: dict[str, str]) -> Optional[FrameType]:
    """The innermost of the pupil's own frames that `error` went through."""
    frame, trace = None, error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename in files:
            frame = trace.tb_frame
        trace = trace.tb_next
    return frame


def name_cause(name: str, frame: Optional[FrameType]) -> Cause:
    """Why `name` is not defined in `frame`."""
    import difflib

    if name.lower() in CONSTANTS:
        return "explain.constant", {"name": name, "right": CONSTANTS[name.lower()]}
    own = [*frame.f_locals, *frame.f_globals] if frame else []
    for names in (own, list(vars(builtins))):
        known = {other.lower(): other for other in names if other[0] != "_" and other != name}
        if close := difflib.get_close_matches(name.lower(), list(known), 1, 0.75):
            return "explain.misspelt", {"name": name, "right": known[close[0]]}
    return "explain.undefined", {"name": name}


def cause_of(error: BaseException, files: dict[str, str]) -> Optional[Cause]:
    if isinstance(error, SyntaxError):
        return syntax_cause(error, files.get(error.filename or "", ""))
    try:
        text = f"{type(error).__name__}: {error}"[:200]
    except BaseException:
        # The pupil's own `__str__` may do anything.
        return None
    frame = last_frame(error, files)
    if cause := window_cause(error, text, files, frame):
        return cause
    if found := re.match(r"NameError: name '(\w+)'", text):
        return name_cause(found[1], frame)
    if frame and (placed := placed_widget(text, files[frame.f_code.co_filename], frame.f_lineno)):
        return "explain.placed_widget", placed
    for pattern, key in BY_MESSAGE.items():
        if found := re.match(pattern, text):
            return key, found.groupdict()
    return None


def explain(error: BaseException, files: dict[str, str]) -> dict[str, Any]:
    """The `key` and the `values` of a sentence about `error`; empty if its cause is not known.

    `files` holds the text of the pupil's files, by the names that they were compiled under.
    """
    cause = cause_of(error, files)
    if cause is None:
        return {}
    values = {name: text.encode(errors="replace").decode() for name, text in cause[1].items()}
    return {"key": cause[0], "values": values}
