"""Tells what a window means by its answers to a winning and to a losing game."""
import re
import unicodedata
from typing import NamedTuple, Optional

# The start of words, without accents. An exercise adds those of its own game.
WON = (r"gagn|victoire|bravo|felicit|reussi|succes|correct|valide|juste\b|parfait|super|excellent|genial"
       r"|bon$|bonne(?! chance)\b|bien (joue|rempli)|(^|tres |est )bien$"
       r"|resolu|vrai\b|oui\b|ok\b|gg\b|win|won\b|victory|congrat|success|solved|valid\b|right\b|good|great|well done"
       r"|nice|perfect|true\b|yes\b|[✓✔✅🎉]")
LOST = (r"perd|defaite|echec|echou|rate|dommage|erreur|erron|faute|faux|fausse|incorrect|invalid|incomplet|mauvais|tromp"
        r"|reessa|essa\w+ encore|(bien|nice|good) (essa|tent|try)|presque|almost|courage|recommencez?\b"
        r"|los[et]|defeat|fail|error|mistake|wrong|bad\b|try again|game over|false\b|[✗✘❌]")
NEGATION = r"\b(pas|non|no|not|nope|aucune?|sans|zero|without)\b|n.t\b|\b0 (?=erreur|faute|error|mistake)|(?<=:) ?0$"
# With no word of winning or of losing, a negation may be either, as in "pas mal". These say no.
REFUSAL = re.compile(r"^(non|no|nope)$|\b(pas (encore|ca\b|tout a fait|fini|termin|complet)|not (yet|quite|finish|complet))")
# A grid that is printed as a trace says nothing of it.
TRACE = re.compile(r"\[.*\]|^[\W\d]*\d\W+\d\W+\d[\W\d]*$")


class Answer(NamedTuple):
    """What a window shows once it has been asked."""

    # The lines of text on show, in dialogs and in the console; and those that were not there before.
    lines: list[str]
    new_lines: list[str]
    # The colours, images and icons that the question brought.
    looks: frozenset[str]


def plain(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(each))


def without_numbers(text: str) -> str:
    return re.sub(r"\d+", "#", text)


def clauses_of(lines: list[str]) -> set[str]:
    # A count stays with its name, as in `erreurs : 0`.
    parts = (part for line in lines for part in re.split(r"[.!?,;()]+(?!\d)|:(?! ?\d)", TRACE.sub("", plain(line))))
    return {part.strip() for part in parts} - {""}


class Words:
    """`won` and `lost` are the exercise's regular expressions, which may be empty."""

    def __init__(self, won: str, lost: str) -> None:
        self.are_given = bool(won or lost)
        self.won, self.lost = (re.compile(r"(?<![a-z])(%s)" % "|".join(filter(None, (common, own))))
                               for common, own in ((WON, plain_pattern(won)), (LOST, plain_pattern(lost))))

    def clause_wins(self, clause: str) -> Optional[bool]:
        is_denied = bool(re.search(NEGATION, clause))
        won, lost = self.won.search(clause), self.lost.search(clause)
        if won and lost:
            # As in "solved with no mistake", or "3 errors before you win".
            return is_denied and not re.search(NEGATION, clause[:won.start()])
        if won or lost:
            return bool(won) != is_denied
        return False if REFUSAL.search(clause) else None

    def meaning(self, clauses: set[str]) -> Optional[bool]:
        """True for a win and False for a loss. None if they say neither, or both."""
        said = {self.clause_wins(clause) for clause in clauses} - {None}
        return said.pop() if len(said) == 1 else None

    def verdict(self, winning: Answer, losing: Answer) -> str:
        """Only what differs between the two counts, so that a title or the rules on show mean nothing."""
        first, second = clauses_of(winning.lines), clauses_of(losing.lines)
        # A timer or a count of moves differs too.
        counters = set(map(without_numbers, first)) & set(map(without_numbers, second))
        only_first, only_second = ({clause for clause in own - other if without_numbers(clause) not in counters
                                    or self.clause_wins(clause) is not None} for own, other in ((first, second), (second, first)))
        meanings = self.meaning(only_first), self.meaning(only_second)
        if meanings == (True, True):
            is_alike = set(map(without_numbers, only_first)) == set(map(without_numbers, only_second))
            return "same" if is_alike else "unjudged" if self.are_given else "works"
        if meanings[0] is True:
            return "works"
        is_silent = not only_first and not winning.looks - losing.looks, not losing.new_lines and not losing.looks
        if meanings == (False, True) or (meanings[1] is True and is_silent[0]) or (meanings[0] is False and is_silent[1]):
            return "wrong"
        has_other_numbers = clauses_of(winning.new_lines) != clauses_of(losing.new_lines)
        says_something = self.meaning(clauses_of(winning.new_lines)) is not None
        if only_first or only_second or winning.looks != losing.looks or (has_other_numbers and not says_something):
            # An exercise that gives no words only asks for two answers.
            return "unjudged" if self.are_given else "works"
        return "same"


def plain_pattern(pattern: str) -> str:
    return "(?i:%s)" % "".join(each for each in unicodedata.normalize("NFD", pattern)
                               if not unicodedata.combining(each)) if pattern else ""
