"""The size that each kind of widget asks for, by Tk's rules under X11."""
from . import images, tcl
from .widgets import Hook, Widget, add_methods, method

Size = tuple[int, int]
# What ttk's default theme puts around a text, beside the padding.
THEMED_MARGINS = {"label": (2, 2), "button": (5, 5), "checkbutton": (18, 4), "radiobutton": (21, 4),
                  "menubutton": (29, 4)}
THEMED_FIELD_MARGINS = {"entry": (4, 4), "combobox": (17, 4), "spinbox": (25, 3)}


def padding(widget: Widget) -> list[int]:
    """A ttk widget's, on the left, top, right and bottom."""
    given = [tcl.pixels(side) for side in tcl.items(widget.look("padding"))] or [0]
    return [*given, given[1]] if len(given) == 3 else (given * 4)[:4]


def caption_height(widget: Widget) -> int:
    return widget.font().linespace() + 2 if widget.options.get("text", "") != "" else 0


def tabs_height(widget: Widget) -> int:
    return widget.font().linespace() + 5 if widget.managed else 0


def borders(widget: Widget) -> list[int]:
    """The room that a widget keeps from those that it arranges: on the left, top, right and bottom."""
    sides = [widget.inset()] * 4
    if widget.family == "notebook":
        sides = [1, 1 + tabs_height(widget), 1, 1]
    if widget.family == "labelframe" and caption_height(widget):
        side = 3 if str(widget.options["labelanchor"]).startswith("s") else 1
        sides[side] += caption_height(widget) - widget.pixels("borderwidth")
    if widget.family not in ("toplevel", "frame", "labelframe", "notebook"):
        return sides
    pads = padding(widget) if widget.is_themed else [widget.pixels("padx"), widget.pixels("pady")] * 2
    return [side + pad for side, pad in zip(sides, pads)]


def least_size(widget: Widget) -> Size:
    """A frame is at least as wide as its caption."""
    if widget.family != "labelframe" or not caption_height(widget):
        return 0, 0
    return widget.font().measure(tcl.text(widget.options["text"])) + 2 * widget.inset() + 10, 0


@method("toplevel frame labelframe", Hook.SIZE)
def frame_size(widget: Widget) -> Size:
    size = widget.pixels("width"), widget.pixels("height")
    return size if max(size) > 0 else widget.wanted


def face_size(widget: Widget) -> Size:
    """Of the text and the image of a label or a button."""
    words = widget.font().extent(tcl.text(widget.options["text"]), widget.pixels("wraplength"))
    image = images.shown_by(widget.app, widget.options["image"])
    if image is None:
        return words
    compound = widget.options["compound"] if widget.options["text"] != "" else "none"
    gap = (4, 4) if widget.is_themed else (widget.pixels("padx"), widget.pixels("pady"))
    if compound in ("left", "right"):
        return image.width + gap[0] + words[0], max(image.height, words[1])
    if compound in ("top", "bottom"):
        return max(image.width, words[0]), image.height + gap[1] + words[1]
    if compound == "center":
        return max(image.width, words[0]), max(image.height, words[1])
    return image.width, image.height


def indicator_width(widget: Widget, height: int) -> int:
    if not int(widget.look("indicatoron") or 0):
        return 0
    if widget.is_themed:
        return THEMED_MARGINS[widget.family][0] - 4
    if widget.family == "menubutton":
        return 27
    if widget.options["image"]:
        return height
    font = widget.font()
    return font.linespace() * (80 if widget.family == "checkbutton" else 100) // 100 + font.measure("0")


def themed_label_size(widget: Widget) -> Size:
    width, height = face_size(widget)
    asked = int(widget.look("width") or 0) * widget.font().measure("0")
    if not widget.options["image"]:
        width = asked if asked > 0 else max(width, -asked)
    left, top, right, bottom = padding(widget)
    margins = (2 * widget.inset(),) * 2 if widget.family == "label" else THEMED_MARGINS[widget.family]
    return width + left + right + margins[0], height + top + bottom + margins[1]


@method("label button checkbutton radiobutton menubutton", Hook.SIZE)
def label_size(widget: Widget) -> Size:
    if widget.is_themed:
        return themed_label_size(widget)
    has_image = bool(widget.options["image"])
    if has_image and widget.wanted != (1, 1) and not images.shown_by(widget.app, widget.options["image"]):
        return widget.wanted
    width, height = face_size(widget)
    font = widget.font()
    if widget.pixels("width") > 0:
        width = widget.pixels("width") * (1 if has_image else font.measure("0"))
    if widget.pixels("height") > 0:
        height = widget.pixels("height") * (1 if has_image else font.linespace())
    width += indicator_width(widget, height)
    if not has_image or (widget.options["compound"] != "none" and widget.options["text"] != ""):
        width, height = width + 2 * widget.pixels("padx"), height + 2 * widget.pixels("pady")
    margin = 2 * widget.inset()
    if widget.family == "button":
        margin += 2 if widget.options["default"] == "disabled" else 12
    return width + margin, height + margin


def message_margins(widget: Widget) -> Size:
    ascent, padx, pady = widget.font().ascent(), widget.pixels("padx"), widget.pixels("pady")
    return widget.inset() + (padx if padx >= 0 else ascent // 2), widget.inset() + (pady if pady >= 0 else ascent // 4)


def wrap_length(widget: Widget) -> int:
    """A message with no width looks for the one that gives it the right proportions."""
    if widget.family != "message":
        return widget.pixels("wraplength")
    if widget.pixels("width") > 0:
        return widget.pixels("width")
    aspect, margins = int(widget.options["aspect"]), message_margins(widget)
    length, step = 720, 360
    while step > 2:
        width, height = widget.font().extent(tcl.text(widget.options["text"]), length)
        excess = 100 * (width + 2 * margins[0]) // (height + 2 * margins[1]) - aspect
        if abs(excess) <= max(5, aspect // 10):
            break
        length, step = length - step if excess > 0 else length + step, step // 2
    return length


@method("message", Hook.SIZE)
def message_size(widget: Widget) -> Size:
    width, height = widget.font().extent(tcl.text(widget.options["text"]), wrap_length(widget))
    margins = message_margins(widget)
    return width + 2 * margins[0], height + 2 * margins[1]


@method("entry spinbox combobox", Hook.SIZE)
def entry_size(widget: Widget) -> Size:
    font = widget.font()
    zero = font.measure("0")
    width = widget.pixels("width") * zero or font.measure(widget.content.text) or zero
    if widget.is_themed:
        margins = THEMED_FIELD_MARGINS[widget.family]
        return width + margins[0], font.linespace() + margins[1]
    arrows = max(11, zero + 4) if widget.family == "spinbox" else 0
    return width + arrows + 2 * widget.inset() + 2, font.linespace() + 2 * widget.inset() + 2


@method("text", Hook.SIZE)
def text_size(widget: Widget) -> Size:
    font, inset = widget.font(), widget.inset()
    return (max(1, widget.pixels("width")) * font.measure("0") + 2 * (inset + widget.pixels("padx")),
            max(1, widget.pixels("height")) * font.linespace() + 2 * (inset + widget.pixels("pady")))


def row_height(widget: Widget) -> int:
    return widget.font().linespace() + 1 + 2 * widget.pixels("selectborderwidth")


@method("listbox", Hook.SIZE)
def listbox_size(widget: Widget) -> Size:
    font, rows = widget.font(), widget.content.rows
    zero = font.measure("0")
    columns = widget.pixels("width") or max((-(-font.measure(tcl.text(row.value)) // zero) for row in rows), default=1)
    return (columns * zero + 2 * (widget.inset() + widget.pixels("selectborderwidth")),
            (widget.pixels("height") or len(rows) or 1) * row_height(widget) + 2 * widget.inset())


def oriented(widget: Widget, length: int, thickness: int) -> Size:
    return (length, thickness) if widget.options["orient"] == "horizontal" else (thickness, length)


def decimals_of(step: float) -> int:
    return next((count for count in range(12) if step * 10 ** count >= 1 - 1e-9), 2)


def scale_text(widget: Widget, value: float) -> str:
    """A value, with as many decimals as the scale's resolution has."""
    if widget.is_themed:
        return str(value)
    return f"{value + 0.0:.{decimals_of(float(widget.options['resolution']))}f}"


@method("scale", Hook.SIZE)
def scale_size(widget: Widget) -> Size:
    if widget.is_themed:
        return oriented(widget, widget.pixels("length"), 17)
    font, label = widget.font(), tcl.text(widget.options["label"])
    numbers = int(widget.options["showvalue"]) + bool(float(widget.options["tickinterval"]))
    thickness = widget.pixels("width") + 2 * widget.pixels("borderwidth")
    if widget.options["orient"] == "horizontal":
        lines = numbers + bool(label)
        thickness += lines * (font.linespace() + 2) + (2 if lines else 0)
        thickness += 2 if float(widget.options["tickinterval"]) else 0
    else:
        widest = max(font.measure(scale_text(widget, float(widget.options[end]))) for end in ("from", "to"))
        thickness += numbers * widest + (0, 4, 4 + font.ascent() // 2)[numbers]
        thickness += font.measure(label) + font.ascent() // 2 * 2 if label else 0
    return oriented(widget, widget.pixels("length") + 2 * widget.inset(), thickness + 2 * widget.inset())


@method("scrollbar", Hook.SIZE)
def scrollbar_size(widget: Widget) -> Size:
    if widget.is_themed:
        return oriented(widget, 32, 15)
    return oriented(widget, 2 * (widget.pixels("width") + 1 + 2 * widget.inset()),
                    widget.pixels("width") + 2 * widget.inset())


add_methods("canvas", {Hook.SIZE: lambda widget: (widget.pixels("width") + 2 * widget.inset(),
                                                  widget.pixels("height") + 2 * widget.inset())})
add_methods("progressbar", {Hook.SIZE: lambda widget: oriented(widget, widget.pixels("length"), 19)})
add_methods("separator", {Hook.SIZE: lambda widget: (2, 2)})
