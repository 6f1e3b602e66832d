"""Finds the likely cause of a file that Python cannot read.

Python's own message changes with its version, so the line at fault is looked at too.
"""
import keyword
import re
from typing import Optional

# A sentence's key in data/messages/*/explain.txt, and its values.
Cause = tuple[str, dict[str, str]]

OPENERS = "if|elif|else|for|while|def|class|try|except|finally|with"
PASTED = {"explain.pasted_quote": "‘’“”«»´", "explain.pasted_space": "\u00a0\u202f\u2009\u200b\ufeff",
          "explain.pasted_sign": "–—−×÷≤≥≠²…"}
BY_MESSAGE = {
    "inconsistent use of tabs": "explain.tabs",
    "expected an indented block": "explain.indent_missing",
    "unexpected indent": "explain.indent_extra",
    "unindent does not match": "explain.indent_uneven",
    "triple-quoted": "explain.open_text",
    "unterminated": "explain.open_text",
    "EOL while scanning": "explain.open_text",
    "was never closed": "explain.open_bracket",
    "unexpected EOF": "explain.open_bracket",
    "unmatched '": "explain.extra_bracket",
    "does not match opening": "explain.extra_bracket",
    "'return' outside": "explain.return_outside",
    "Missing parentheses in call to 'print'": "explain.print_brackets",
}
BY_CODE = {
    r"^else\s+if\b|^els(e)?if\b": "explain.else_if",
    r"^else\s+[^:\s]": "explain.else_condition",
    r"&&|\|\||!(?!=)|\+\+$|--$|=>|=<|<>|===": "explain.foreign_sign",
}


def code_of(line: str) -> str:
    """The line without its comment, and with its strings emptied."""
    return re.sub(r""""(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", '""', line).partition("#")[0].strip()


def outside_brackets(code: str) -> str:
    """`code` without the content of its brackets. One that stays open is left as it is."""
    while (shorter := re.sub(r"[(\[{][^()\[\]{}]*[)\]}]", "_", code)) != code:
        code = shorter
    return code


def cause_in_statement(code: str) -> Optional[Cause]:
    """What is wrong with one statement, given without its strings."""
    for pattern, key in BY_CODE.items():
        if found := re.search(pattern, code):
            return key, {"sign": found[0]}
    first, outer = re.split(r"\W", code)[0], outside_brackets(code)
    # `if (a = b):` is the same slip, but `f(end="")` is none.
    tested = outside_brackets(re.sub(r"^(\w+)\s*\((.*)\)\s*:?$", r"\1 \2", code))
    if first in ("if", "elif", "while", "assert", "return"):
        if re.search(r"(?<![=!<>:])=(?!=)", tested.partition(":")[0]):
            return "explain.single_equals", {}
    if keyword.iskeyword(first) and re.match(r"\w+\s*=(?!=)", code):
        return "explain.keyword_name", {"name": first}
    if re.fullmatch(OPENERS, first) and not re.search(r"[:(\[{]", outer):
        return "explain.colon", {"word": first}
    if first in ("else", "elif"):
        return "explain.lone_else", {"word": first}
    return None


def syntax_cause(error: SyntaxError, source: str) -> Optional[Cause]:
    """The likely cause of `error`, which `source` raised."""
    lines, number = source.split("\n"), error.lineno or 0
    code = code_of(lines[number - 1] if 0 < number <= len(lines) else error.text or "")
    message = str(error.msg)
    for key, characters in PASTED.items():
        for character in code:
            if character in characters:
                return key, {"sign": character}
    for words, key in BY_MESSAGE.items():
        if words in message:
            return key, {}
    if cause := cause_in_statement(code):
        return cause
    return ("explain.comma", {}) if "forgot a comma" in message else None
