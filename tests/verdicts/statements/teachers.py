"""The exercises of ../exercises, which are written as teachers write them."""

from functools import reduce
from itertools import product
from pathlib import Path

from statements.consoles import shown
from statements.tools import each, equals, without

LISTS = each(list(values) for size in (1, 2, 3) for values in product((-4, 0, 3, 8), repeat=size))
WORDS = each("".join(letters) for size in range(4) for letters in product("aEyb", repeat=size))


def check_stack(module):
    first, second = module.Pile(), module.Pile()
    for value in (1, 2, 3):
        first.empile(value)
    assert second.est_vide() and not first.est_vide()
    assert [first.depile() for _ in range(3)] == [3, 2, 1] and first.est_vide()


def check_countdown(module):
    for n in range(5):
        assert shown(module.rebours, n).split() == [*map(str, range(n, 0, -1)), "Partez"]


def check_saving(module):
    module.enregistre("saved.txt", [3, 15, 8])
    assert Path("saved.txt").read_text().split() == ["3", "15", "8"]


def check_mean(module):
    Path("some.txt").write_text("3\n4\n")
    assert module.moyenne("some.txt") == 3.5
    Path("none.txt").touch()
    try:
        module.moyenne("none.txt")
    except ValueError:
        return
    raise AssertionError


STATEMENTS = {
    "carnet": {"enregistre": check_saving, "moyenne": check_mean},
    "multiples": {"multiples": equals("multiples", list(product(range(1, 6), range(5))), lambda k, n: list(range(k, k * n + 1, k)))},
    "outils": {
        "maximum": without("max", equals("maximum", LISTS, max)),
        "voyelles": equals("voyelles", WORDS, lambda word: len(word) - word.count("b")),
        "Pile": check_stack,
        "rebours": check_countdown},
    "escalier": {"montees": equals("montees", each([*range(12), 300, 1500]), lambda n: reduce(
        lambda pair, _: (pair[1], sum(pair)), range(n), (1, 1))[0], seconds=1)},
}
