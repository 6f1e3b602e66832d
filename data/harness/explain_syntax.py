"""Finds the likely cause of a file that Python cannot read.

Python's own message changes with its version, so the line at fault is looked at too.
"""
import keyword
import re
from typing import Optional

# The end of a sentence's key in data/messages/*/explain.txt, and its values.
Cause = tuple[str, dict[str, str]]

OPENERS = "if|elif|else|for|while|def|class|try|except|finally|with"
PASTED = {"pasted_quote": "‘’“”«»´", "pasted_space": "\u00a0\u202f\u2009\u200b\ufeff",
          "pasted_sign": "–—−×÷≤≥≠²…"}
BY_MESSAGE = {
    "inconsistent use of tabs": "tabs",
    "expected an indented block": "indent_missing",
    "unexpected indent": "indent_extra",
    "unindent does not match": "indent_uneven",
    "triple-quoted": "open_text",
    "unterminated": "open_text",
    "EOL while scanning": "open_text",
    "was never closed": "open_bracket",
    "unexpected EOF": "open_bracket",
    "unmatched '": "extra_bracket",
    "does not match opening": "extra_bracket",
    "'return' outside": "return_outside",
    "Missing parentheses in call to 'print'": "print_brackets",
}
BY_CODE = {
    r"^else\s+if\b|^els(e)?if\b": "else_if",
    r"^else\s+[^:\s]": "else_condition",
    r"&&|\|\||!(?!=)|\+\+$|--$|=>|=<|<>|===": "foreign_sign",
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
    for pattern, name in BY_CODE.items():
        if found := re.search(pattern, code):
            return name, {"sign": found[0]}
    first, outer = re.split(r"\W", code)[0], outside_brackets(code)
    # `if (a = b):` is the same slip, but `f(end="")` is none.
    tested = outside_brackets(re.sub(r"^(\w+)\s*\((.*)\)\s*:?$", r"\1 \2", code))
    if first in ("if", "elif", "while", "assert", "return"):
        if re.search(r"(?<![=!<>:])=(?!=)", tested.partition(":")[0]):
            return "single_equals", {}
    if keyword.iskeyword(first) and re.match(r"\w+\s*=(?!=)", code):
        return "keyword_name", {"name": first}
    if re.fullmatch(OPENERS, first) and not re.search(r"[:(\[{]", outer):
        return "colon", {"word": first}
    if first in ("else", "elif"):
        return "lone_else", {"word": first}
    return None


def syntax_cause(error: SyntaxError, source: str) -> Optional[Cause]:
    """The likely cause of `error`, which `source` raised."""
    lines, number = source.split("\n"), error.lineno or 0
    code = code_of(lines[number - 1] if 0 < number <= len(lines) else error.text or "")
    message = str(error.msg)
    for name, characters in PASTED.items():
        for character in code:
            if character in characters:
                return name, {"sign": character}
    for words, name in BY_MESSAGE.items():
        if words in message:
            return name, {}
    if cause := cause_in_statement(code):
        return cause
    return ("comma", {}) if "forgot a comma" in message else None
