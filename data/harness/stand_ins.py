"""Stands in for the libraries that open windows without tkinter, play sounds or colour a terminal.

What is asked of them is accepted, and does nothing. A program that goes by an answer of theirs has
gone by one that was made up, which `limits.is_made_up` then says.
"""
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from harness import limits

PYGAME_NAMES = """
    init display draw event font image key mixer mouse transform Color Rect Surface QUIT KEYDOWN KEYUP
    MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEMOTION RESIZABLE FULLSCREEN K_UP K_DOWN K_LEFT K_RIGHT
    K_ESCAPE K_RETURN K_SPACE
"""
PLOT_NAMES = """
    acorr angle_spectrum annotate arrow autoscale autumn axes axhline axhspan axis axline axvline axvspan bar bar_label
    barbs barh bone box boxplot broken_barh cla clabel clf clim close cm cohere color_sequences colorbar colormaps
    connect contour contourf cool copper csd cycler delaxes disconnect draw draw_all draw_if_interactive ecdf errorbar
    eventplot figaspect figimage figlegend fignum_exists figtext figure fill fill_between fill_betweenx findobj flag gca
    gcf gci get get_backend get_cmap get_current_fig_manager get_figlabels get_fignums getp ginput gray grid grouped_bar
    hexbin hist hist2d hlines hot hsv imread imsave imshow inferno interactive ioff ion isinteractive jet legend
    locator_params loglog magma magnitude_spectrum margins matplotlib matshow minorticks_off minorticks_on mlab
    nipy_spectral pause pcolor pcolormesh phase_spectrum pie pie_label pink plasma plot plot_date polar prism psd quiver
    quiverkey rc rcParams rcParamsDefault rc_context rcdefaults rgrids savefig sca scatter sci semilogx semilogy
    set_cmap set_loglevel setp show specgram spring spy stackplot stairs stem step streamplot style subplot subplot2grid
    subplot_mosaic subplot_tool subplots subplots_adjust summer suptitle switch_backend table text thetagrids
    tick_params ticklabel_format tight_layout title tricontour tricontourf tripcolor triplot twinx twiny violinplot
    viridis vlines waitforbuttonpress winter xcorr xkcd xlabel xlim xscale xticks ylabel ylim yscale yticks Annotation
    Arrow Artist AutoLocator Axes Button Circle Colormap Figure FixedFormatter FixedLocator FormatStrFormatter Formatter
    FuncFormatter GridSpec IndexLocator Line2D LinearLocator Locator LogFormatter LogLocator MaxNLocator MouseButton
    MultipleLocator Normalize NullFormatter NullLocator PolarAxes Polygon Rectangle ScalarFormatter Slider Subplot Text
    Widget
"""
# Each library, with what `from … import *` gives.
MODULES = {
    "IPython": "HTML Image Markdown clear_output display",
    "PIL": "Image ImageDraw ImageFont ImageTk",
    "PyQt5": "", "PyQt6": "", "PySide6": "", "easygui": "", "pyxel": "",
    "colorama": "Back Fore Style init",
    "customtkinter": "CTk CTkButton CTkEntry CTkFrame CTkLabel",
    "kandinsky": "color draw_string fill_rect get_pixel set_pixel",
    "matplotlib": PLOT_NAMES,
    "pygame": PYGAME_NAMES,
    "pylab": PLOT_NAMES,
    "termcolor": "colored cprint",
    "winsound": "Beep MessageBeep PlaySound",
}
# What the real modules give besides. Any other may give any name, so the lack of one after that import is no fault.
BEYOND = {"colorama": "Cursor deinit just_fix_windows_console reinit", "kandinsky": "", "termcolor": "",
          "matplotlib.pyplot": "Enum Number functools importlib inspect logging np re sys threading time"}
# The steps that each use costs. They count while a file loads, so that a game's main loop ends soon.
cost = 0


def made_up(value: object) -> Callable[..., Any]:
    def answer(*_: object) -> object:
        limits.is_made_up = True
        return value

    return answer


class Inert:
    """Accepts whatever is asked of a window, a widget or a picture."""

    def __init__(self, *_: object, **__: object) -> None:
        limits.steps_left -= cost

    def __call__(self, *_: object, **__: object) -> "Inert":
        return Inert()

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return Inert()

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Inert,)

    def __iter__(self) -> Iterator[object]:
        """As many parts as `figure, axes = …` wants; none for a loop."""
        from opcode import opname

        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        if opname[operation] == "UNPACK_SEQUENCE":
            return iter([Inert() for _ in range(count)])
        limits.is_made_up = True
        return iter(())

    def __setitem__(self, *_: object) -> None:
        pass

    __exit__ = __delitem__ = __setitem__
    __enter__ = __getitem__ = __or__ = __ror__ = __and__ = __rand__ = __neg__ = __abs__ = __round__ = __call__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __pow__ = __rpow__ = __mod__ = __rmod__ = __call__
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __call__
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = made_up(False)
    __bool__ = made_up(True)
    __index__ = __len__ = __hash__ = made_up(1)
    __float__ = made_up(1.0)
    __str__ = __format__ = made_up("")


class Colours:
    """Stands for a table of the codes that colour a terminal."""

    def __getattr__(self, _: str) -> str:
        return ""


# What these do in a terminal that has no colours, so that the text around them is still right.
EXACT: dict[str, dict[str, object]] = {
    "colorama": {"Back": Colours(), "Fore": Colours(), "Style": Colours()},
    "termcolor": {"colored": lambda text, *_, **__: str(text),
                  "cprint": lambda text, *_, end="\n", **__: print(text, end=end)},
}


def names_beyond(module: str) -> list[str]:
    """What `from module import *` fails to give here. `*` stands for any name."""
    return BEYOND.get(module, "*").split() if module.partition(".")[0] in MODULES else []


def inert(name: str) -> object:
    return getattr(Inert(), name)


def fill(module: ModuleType) -> None:
    """Gives `module` every name."""
    names = MODULES[module.__name__.partition(".")[0]].split()
    exact = EXACT.get(module.__name__, {})
    vars(module).update(exact, __all__=names, __getattr__=inert)
