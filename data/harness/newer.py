"""Tells what only a later Python than this one understands from what is wrong in all of them."""
import ast
import re
import sys

from harness import syntax

# What Python 3.10 to 3.14 added to the modules and types that pupils use.
NAMES = set("""
    tomllib annotationlib compression string.templatelib itertools.batched itertools.pairwise
    math.cbrt math.exp2 math.fma math.sumprod functools.Placeholder random.binomialvariate copy.replace
    statistics.correlation statistics.covariance statistics.linear_regression statistics.kde statistics.kde_random
    heapq.heapify_max heapq.heappop_max heapq.heappush_max heapq.heappushpop_max heapq.heapreplace_max
    enum.StrEnum enum.ReprEnum enum.EnumType enum.member enum.nonmember enum.verify dataclasses.KW_ONLY
    typing.Self typing.Never typing.TypeAlias typing.TypeGuard typing.TypeIs typing.ParamSpec typing.Concatenate
    typing.LiteralString typing.Required typing.NotRequired typing.ReadOnly typing.Unpack typing.TypeVarTuple
    typing.override typing.assert_never typing.assert_type typing.reveal_type types.NoneType types.UnionType
    operator.call operator.is_none operator.is_not_none datetime.UTC contextlib.chdir re.NOFLAG re.PatternError
    queue.ShutDown int.bit_count int.is_integer float.from_number PosixPath.walk PosixPath.copy PosixPath.move
""".split())
# The refusals of what they added to functions and operators.
REFUSALS = re.compile(r"(zip|map)\(\) takes no keyword|'key' is an invalid keyword argument for (bisect|insort)"
                      r"|dataclass\(\) got an unexpected keyword argument '(slots|kw_only|match_args)'"
                      r"|for \|: '(type|types\.GenericAlias)' and")
ABSENCES = (r"cannot import name '(?P<name>\w+)' from '(?P<owner>\w+)'",
            r"'(?P<owner>\w+)'( object)? has no attribute '(?P<name>\w+)'", r"No module named '(?P<owner>[\w.]+)'")
# Later forms of statements, each with one that takes the same lines and that any Python parses.
STATEMENTS = ((r"^(\s*(?:def|class)\s+\w+)\s*\[[^\n]*?\](?=\s*[(:])", r"\1"),
              (r"^(\s*)type\s+(\w+)(?:\[[^\n]*?\])?\s*=", r"\1\2 ="),
              (r"^(\s*except) *\*", r"\1 "),
              (r"^(\s*except) +([\w.]+(?: *, *[\w.]+)+) *:", r"\1 (\2):"))
MATCH = ((r"^(\s*)match\b([^\n=]+:\s*(?:#.*)?)$", r"\1if \2"), (r"^(\s*)case\b[^\n]+?:(?=\s)", r"\1if 1:"))
OPENING = re.compile(r"#[^\n]*|(?P<prefix>(?<!\w)[rRbBuUfFtT]{1,2})?(?P<quote>'''|\"\"\"|'|\")")


def newer_name_in(message: str) -> str:
    """What an error's `message` says is lacking, if a later Python has it; else nothing."""
    for pattern in ABSENCES:
        if found := re.search(pattern, message):
            name = ".".join(found.groupdict()[part] for part in ("owner", "name") if part in found.groupdict())
            return name if name in NAMES else ""
    return message if REFUSALS.search(message) else ""


def has_fields(opening: re.Match[str]) -> bool:
    return any(letter in "fFtT" for letter in opening["prefix"] or "")


def end_of_text(source: str, opening: re.Match[str]) -> int:
    """Where a comment or a text ends, as Python 3.14 reads it. Raises if it is malformed."""
    quote, at = opening["quote"], opening.end()
    while quote and not source.startswith(quote, at):
        sign, is_special = source[at], has_fields(opening) and source[at] in "{}"
        if is_special and source[at + 1] == sign:
            at += 2
        elif is_special and sign == "{":
            at = end_of_field(source, at + 1)
        elif is_special or (sign == "\n" and len(quote) == 1):
            raise SyntaxError
        else:
            at += 2 if sign == "\\" and source[at + 1] not in "{}" else 1
    return at + len(quote or "")


def end_of_field(source: str, start: int) -> int:
    """Where the `{…}` of an f-string ends, whose expression starts at `start`."""
    at, depth = start, 0
    while depth > 0 or source[at] not in ":!}" or source.startswith("!=", at):
        opening = OPENING.match(source, at)
        depth += (source[at] in "([{") - (source[at] in ")]}")
        at = end_of_text(source, opening) if opening else at + 1
    ast.parse("[" + without_fields(source[start:at].rstrip().removesuffix("=")) + "\n, 0]")
    while source[at] != "}":
        at = end_of_field(source, at + 1) if source[at] == "{" else at + 1
    return at + 1


def without_fields(source: str) -> str:
    """`source`, with an empty text in place of each well-formed f-string."""
    kept, at = [], 0
    while opening := OPENING.search(source, at):
        try:
            end = end_of_text(source, opening)
            is_replaced = has_fields(opening)
        except (IndexError, *syntax.FAULTS):
            end, is_replaced = opening.end(), False
        text = source[opening.start() : end]
        kept += [source[at : opening.start()], '"""' + "\n" * text.count("\n") + ' """' if is_replaced else text]
        at = end
    return "".join(kept) + source[at:]


def lowered(source: str) -> str:
    """`source` on the same lines, with something that parses in place of later syntax. It is never run."""
    if sys.version_info >= (3, 14):
        return source
    source = without_fields(source)
    for pattern, replacement in STATEMENTS + (MATCH if sys.version_info < (3, 10) else ()):
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source
