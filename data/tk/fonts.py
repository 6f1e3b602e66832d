"""Fonts. Text is measured as Tk measures DejaVu, so that an arrangement is the same on every machine."""
import functools
import math
import re
import unicodedata
from typing import Any, NamedTuple

from . import tcl
from .app import COMMANDS, App, command
from .tcl import TclError

# In thousandths of the size, from the space to the tilde, by shape and boldness.
WIDTHS = {face: [int(width) for width in widths.split()] for face, widths in {
    ("sans", False): """318 401 460 838 637 951 780 275 390 390 500 838 318 361 318 337 637 637 637 637 637 637 637 637 637 637 337
        337 838 838 838 531 1001 684 686 699 770 632 575 775 752 295 295 656 557 863 748 788 603 788 695 635 611 732
        684 989 685 611 685 390 337 390 838 500 500 613 635 550 635 616 352 635 634 278 278 579 278 975 634 612 635
        635 411 521 392 634 592 818 592 592 525 637 337 637 838""",
    ("sans", True): """348 456 521 838 696 1002 873 306 457 457 523 838 380 415 380 365 696 696 696 696 696 696 696 696 696 696 400
        400 838 838 838 580 1001 774 763 734 831 683 683 821 837 372 372 775 638 996 837 851 733 851 770 721 682 812
        774 1104 771 725 725 457 365 457 838 500 500 675 716 593 716 679 435 716 712 343 343 665 343 1043 712 687
        716 716 493 596 478 712 652 924 645 652 582 712 365 712 838""",
    ("serif", False): """318 402 460 838 637 951 891 275 390 390 500 838 318 338 318 337 637 637 637 637 637 637 637 637 637 637 337
        337 838 838 838 536 1001 723 735 766 802 730 694 799 873 395 401 747 664 1024 875 820 673 820 753 685 667
        843 723 1028 712 661 695 390 337 390 838 500 500 597 640 560 640 592 370 640 644 320 310 606 320 949 644 602
        640 640 478 513 402 644 565 856 564 565 527 637 337 637 838""",
    ("serif", True): """348 439 521 838 696 951 903 306 473 473 523 838 348 415 348 365 696 696 696 696 696 696 696 696 696 696 369
        369 838 838 838 586 1001 776 846 796 868 763 710 854 945 468 473 870 703 1108 915 872 752 872 831 723 745
        873 776 1124 776 714 730 473 365 473 838 500 500 648 700 609 700 637 430 700 727 380 362 693 380 1059 727
        667 700 700 527 563 462 727 581 861 597 581 568 643 364 643 838""",
}.items()}
MONO_WIDTH, OTHER_WIDTH, WIDE_WIDTH, ASCENT, DESCENT = 602, 838, 1100, 0.928, 0.236
STYLES = {"normal": ("weight", "normal"), "bold": ("weight", "bold"), "roman": ("slant", "roman"),
          "italic": ("slant", "italic"), "underline": ("underline", 1), "overstrike": ("overstrike", 1)}


class Font(NamedTuple):
    family: str = "DejaVu Sans"
    # In points, or in pixels if it is negative.
    size: int = 10
    weight: str = "normal"
    slant: str = "roman"
    underline: int = 0
    overstrike: int = 0

    def shape(self) -> str:
        if re.search("(?i)courier|mono|consol|fixed|terminal", self.family):
            return "mono"
        return "serif" if re.search("(?i)times|georgia|garamond|cambria|(?<!sans.)serif", self.family) else "sans"

    def pixels(self) -> float:
        return -self.size if self.size < 0 else (self.size or 12) * 4 / 3

    def ascent(self) -> int:
        return math.ceil(self.pixels() * ASCENT)

    def linespace(self) -> int:
        return self.ascent() + math.ceil(self.pixels() * DESCENT)

    def measure(self, line: str) -> int:
        return sum(advance(self, character) for character in line.expandtabs())

    def lines(self, text: str, width: int = 0) -> list[str]:
        """`text` as it is shown: wrapped between words if there is a `width`, or inside one that is too long."""
        if width <= 0:
            return text.split("\n")
        lines = []
        for paragraph in text.split("\n"):
            start, used = 0, 0
            for at, character in enumerate(paragraph):
                used += advance(self, character)
                if used > width and character != " " and at > start:
                    end = paragraph.rfind(" ", start, at) + 1 or at
                    lines.append(paragraph[start:end].rstrip(" "))
                    start, used = end, self.measure(paragraph[end:at + 1])
            lines.append(paragraph[start:])
        return lines

    def extent(self, text: str, width: int = 0) -> tuple[int, int]:
        lines = self.lines(text, width)
        return max(map(self.measure, lines)), len(lines) * self.linespace()


STANDARD = {
    **dict.fromkeys(("TkDefaultFont", "TkTextFont", "TkMenuFont", "TkIconFont"), Font()),
    **dict.fromkeys(("TkSmallCaptionFont", "TkTooltipFont"), Font(size=9)),
    "TkFixedFont": Font("DejaVu Sans Mono"), "TkHeadingFont": Font(weight="bold"),
    "TkCaptionFont": Font(size=12, weight="bold"),
}


@functools.lru_cache(maxsize=4096)
def advance(font: Font, character: str) -> int:
    widths = WIDTHS.get((font.shape(), font.weight == "bold"))
    # An accent adds no width.
    rank = ord(unicodedata.normalize("NFKD", character)[0]) - ord(" ")
    if unicodedata.east_asian_width(character) == "W":
        width = WIDE_WIDTH
    else:
        width = MONO_WIDTH if widths is None else widths[rank] if 0 <= rank < len(widths) else OTHER_WIDTH
    return tcl.rounded(width * font.pixels() / 1000)


def changed(font: Font, words: tuple[Any, ...]) -> Font:
    values: dict[str, Any] = {}
    for word, value in tcl.pairs(words).items():
        name = tcl.choice("-" + word, ["-" + field for field in Font._fields], "option")[1:]
        allowed = [style for style, (field, _) in STYLES.items() if field == name]
        if name in ("weight", "slant") and value not in allowed:
            raise TclError(f'bad -{name} value "{value}": must be {allowed[0]}, or {allowed[1]}')
        values[name] = (tcl.integer(value) if name == "size" else
                        int(tcl.truth(value)) if len(allowed) == 1 else tcl.text(value))
    return font._replace(**values)


@functools.lru_cache(maxsize=256)
def described(description: str) -> Font:
    words = tcl.items(description)
    if not words:
        raise TclError('font "" doesn\'t exist')
    if words[0].startswith("-"):
        return changed(Font(), words) if len(words) % 2 == 0 else Font()
    font = Font(words[0], tcl.integer(words[1]) if words[1:] else 0)
    for style in tcl.items(words[2]) if len(words) == 3 else words[2:]:
        if style not in STYLES:
            raise TclError(f'unknown font style "{style}"')
        font = changed(font, STYLES[style])
    return font


def font_of(app: App, value: Any) -> Font:
    """From a font's name or description."""
    name = value if isinstance(value, str) else tcl.text(value)
    return app.fonts.get(name) or STANDARD.get(name) or described(name)


@command("font create")
def create(app: App, name: str, *words: Any) -> str:
    app.fonts[name] = changed(Font(size=0), words)
    return name


@command("font actual")
def actual(app: App, name: Any, *words: Any) -> Any:
    values = font_of(app, name)._asdict()
    return values[words[-1][1:]] if len(words) % 2 else tcl.unpaired(values)


@command("font configure", "font config")
def configure(app: App, name: str, *words: Any) -> Any:
    if len(words) < 2:
        return actual(app, name, *words)
    app.fonts[name] = changed(font_of(app, name), words)
    for widget in app.widgets.values():
        widget.configure({})
    return None


@command("font delete")
def delete(app: App, name: str) -> None:
    """A font lasts as long as something shows it."""
    if not any(widget.family in ("canvas", "text") or widget.look("font") == name for widget in app.widgets.values()):
        app.fonts.pop(name, None)


@command("font metrics")
def metrics(app: App, name: Any, *words: Any) -> Any:
    font = font_of(app, name)
    values = {"ascent": font.ascent(), "descent": font.linespace() - font.ascent(), "linespace": font.linespace(),
              "fixed": int(font.shape() == "mono")}
    return values[words[-1][1:]] if len(words) % 2 else tcl.unpaired(values)


COMMANDS.update({
    "font measure": lambda app, name, *words: font_of(app, name).measure(tcl.text(words[-1])),
    "font names": lambda app: (*STANDARD, *app.fonts),
    "font families": lambda app, *_: ("Arial", "Courier New", "DejaVu Sans", "Times New Roman", "Verdana"),
})
