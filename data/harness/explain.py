"""Explains the errors that beginners meet, for the marking and for the workshop's console alike."""
import builtins
import re
from types import FrameType
from typing import Any, Optional

from harness.explain_syntax import Cause, syntax_cause
from harness.explain_window import placed_widget

# What other languages, or French, call Python's constants.
CONSTANTS = {"true": "True", "vrai": "True", "false": "False", "faux": "False", "none": "None",
             "null": "None"}
# The first pattern that `Kind: message` matches gives the cause, and its named groups the values.
BY_MESSAGE = {
    r"UnboundLocalError: .*variable '(?P<name>\w+)'": "unbound",
    r"(Type|Attribute)Error: .*NoneType": "none",
    r"IndexError: pop from": "empty",
    r"ValueError: (max|min)\(\).* empty": "empty",
    r"IndexError: \w+ assignment index": "index_assignment",
    r"IndexError: .*out of range": "index",
    r"KeyError: (?P<key>.+)": "key",
    r"ZeroDivisionError": "zero",
    r"RecursionError": "recursion",
    r"MemoryError": "memory",
    r"AssertionError": "assertion",
    r"NotImplementedError": "unwritten",
    r"ModuleNotFoundError: .*'pygame\b": "pygame",
    r"TclError: cannot use geometry manager": "pack_and_grid",
    r'TclError: unknown color name "(?P<name>.*)"': "colour",
    r'TclError: (unknown|bad) option "-(?P<name>\w+)"': "widget_option",
    r'TclError: (invalid command name "\.|bad window path|.*has been destroyed)': "destroyed",
    r'TclError: couldn.t open "(?P<name>.*)"': "image_file",
    r"ModuleNotFoundError: .*'(?P<name>[\w.]+)'": "module",
    r"TypeError: can only concatenate str|TypeError: .*'(int|float)' and 'str'": "text_and_number",
    r"TypeError: .*'str' and '(int|float)'|TypeError: 'str' .* as an integer": "text_and_number",
    r"TypeError: .*indices must be integers.*float|TypeError: 'float' .* as an integer": "float",
    r"TypeError: .*indices must be integers": "index_kind",
    r"TypeError: '(function|builtin_function_or_method|method)' object is not subs": "call_brackets",
    r"TypeError: '(?P<kind>\w+)' object is not subscriptable": "not_a_list",
    r"TypeError: '(?P<kind>\w+)' object is not callable": "not_a_function",
    r"TypeError: '(int|float)' object is not iterable": "range",
    r"TypeError: '(?P<kind>str|tuple)' object does not support item": "immutable",
    r"TypeError: .*unhashable type: 'list'": "unhashable",
    r"TypeError: (\S*\.)?(?P<name>\w+)\(\) (missing \d|takes .* given)": "arguments",
    r"(Type|Value)Error: .*unpack": "unpack",
    r"ValueError: (invalid literal for int|could not convert).*?: (?P<text>.+)": "not_a_number",
    r"AttributeError: '(?P<kind>\w+)' object has no attribute '(?P<name>\w+)'": "attribute",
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
        return "constant", {"name": name, "right": CONSTANTS[name.lower()]}
    own = [*frame.f_locals, *frame.f_globals] if frame else []
    for names in (own, list(vars(builtins))):
        known = {other.lower(): other for other in names if other[0] != "_" and other != name}
        if close := difflib.get_close_matches(name.lower(), list(known), 1, 0.75):
            return "misspelt", {"name": name, "right": known[close[0]]}
    return "undefined", {"name": name}


def cause_of(error: BaseException, files: dict[str, str]) -> Optional[Cause]:
    if isinstance(error, SyntaxError):
        return syntax_cause(error, files.get(error.filename or "", ""))
    try:
        text = f"{type(error).__name__}: {error}"[:200]
    except BaseException:
        # The pupil's own `__str__` may do anything.
        return None
    if found := re.match(r"NameError: name '(\w+)'", text):
        return name_cause(found[1], last_frame(error, files))
    frame = last_frame(error, files)
    if frame and (placed := placed_widget(text, files[frame.f_code.co_filename], frame.f_lineno)):
        return "placed_widget", placed
    for pattern, name in BY_MESSAGE.items():
        if found := re.match(pattern, text):
            return name, found.groupdict()
    return None


def explain(error: BaseException, files: dict[str, str]) -> dict[str, Any]:
    """The `key` and the `values` of a sentence about `error`; empty if its cause is not known.

    `files` holds the text of the pupil's files, by the names that they were compiled under.
    """
    cause = cause_of(error, files)
    if cause is None:
        return {}
    values = {name: text.encode(errors="replace").decode() for name, text in cause[1].items()}
    return {"key": f"explain.{cause[0]}", "values": values}
