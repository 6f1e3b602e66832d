"""What has changed in the windows since the page last heard. window/protocol.ts describes it."""
import base64
from typing import TYPE_CHECKING, Any, Optional

if TYPE_CHECKING:
    from tk import colours, entry, fonts, images, menu, screen, scrolling, shapes, sizes, tcl, widgets
else:
    from _tkinter import colours, entry, fonts, images, menu, screen, scrolling, shapes, sizes, tcl, widgets

View = dict[str, Any]
CAPTIONED = ("label", "message", "button", "checkbutton", "radiobutton", "menubutton", "labelframe")
FIELDS = ("entry", "spinbox", "combobox", "text", "listbox", "scale")


def colour(value: Any) -> str:
    return colours.rgb(value) if value else ""


def font_view(font: fonts.Font) -> View:
    return {"family": font.family, "shape": font.shape(), "size": font.pixels(), "line": font.linespace(),
            "bold": font.weight == "bold", "italic": font.slant == "italic", "underline": font.underline}


def image_number(widget: widgets.Widget, name: Any) -> Optional[int]:
    image = images.shown_by(widget.app, name)
    return image.number if image else None


def menu_number(widget: widgets.Widget, options: View) -> Optional[int]:
    found = menu.menu_of(widget.app, options)
    return found.number if found else None


def caption(widget: widgets.Widget) -> View:
    image, text = image_number(widget, widget.look("image")), tcl.text(widget.options["text"])
    compound = widget.look("compound") or "none"
    pads = sizes.padding(widget)[:2] if widget.is_themed else [widget.pixels("padx"), widget.pixels("pady")]
    return {"text": "\n".join(widget.font().lines(text, sizes.wrap_length(widget))), "image": image,
            "compound": compound, "anchor": widget.look("anchor"), "pads": [max(0, pad) for pad in pads],
            "indicator": bool(sizes.indicator_width(widget, 1)), "menu": menu_number(widget, widget.options),
            "clickable": any(patterns[-1].type.startswith("Button") for patterns in widget.app.bindings.get(widget.path, ()))}


def label_beside(widget: widgets.Widget) -> str:
    """The text of the nearest label on its left, or else just above it."""
    x, y, width, height = widget.box
    labels = [other for other in (widget.parent.children if widget.parent else ()) if other.family == "label" and other.is_mapped]
    left = [label for label in labels if label.box.x < x and label.box.y <= y + height // 2 <= label.box.y + label.box.height]
    above = [label for label in labels if 0 <= y - label.box.y - label.box.height < 30
             and label.box.x < x + width and x < label.box.x + label.box.width]
    return next((tcl.text(label.options["text"]) for label in sorted(left, key=lambda label: -label.box.x) + above), "")


def runs_of(widget: widgets.Widget) -> list[View]:
    """The pieces of a Text that its tags set apart; none if it is plain."""
    page = widget.content
    spans = [(span, page.styles[tag]) for tag, ranges in page.ranges.items() if tag in page.styles for span in ranges]
    cuts = sorted({0, len(page.text), *(offset for span, _ in spans for offset in span)}) if spans else []
    runs = []
    for start, end in zip(cuts, cuts[1:]):
        style = {name: value for (first, last), values in spans if first <= start < last
                 for name, value in values.items() if value != ""}
        font = fonts.font_of(widget.app, style.get("font") or widget.look("font"))
        runs.append({"text": page.text[start:end], "foreground": colour(style.get("foreground")),
                     "background": colour(style.get("background")),
                     "font": font_view(font._replace(underline=font.underline or tcl.truth(style.get("underline", 0))))})
    return runs


def particulars(widget: widgets.Widget) -> View:
    content, options, family = widget.content, widget.options, widget.family
    if family in CAPTIONED:
        return caption(widget)
    if family == "toplevel":
        popup = content.popup and {"menu": content.popup[0].number, "x": content.popup[1], "y": content.popup[2]}
        return {"text": content.title, "icon": content.icon, "menu": menu_number(widget, options), "popup": popup}
    if family in ("entry", "spinbox", "combobox"):
        return {"text": content.text, "secret": bool(options.get("show")),
                "selection": content.selection if content.selection[0] < content.selection[1] else [content.caret] * 2,
                "choices": [{"text": text} for text in (entry.choices(widget) if family == "combobox" else ())]}
    if family == "text":
        return {"text": content.text[:-1], "runs": runs_of(widget), "wraps": options["wrap"] != "none",
                "selection": (content.ranges["sel"] or [[content.marks["insert"]] * 2])[0],
                "span": scrolling.fractions(widget, 1)}
    if family == "listbox":
        first, seen, _ = widget.hook(widgets.Hook.EXTENT, 1)
        return {"first": first, "active": content.active, "step": sizes.row_height(widget), "choices": [
            {"text": tcl.text(row.value), "selected": row.is_selected,
             **{name: colour(row.style.get(name) if not row.is_selected else options["select" + name])
                for name in ("background", "foreground")}} for row in content.rows[first:first + seen + 1]]}
    if family == "menu":
        return {"choices": [
            {"kind": item.kind, "text": tcl.text(item.options.get("label", "")), "selected": menu.is_ticked(widget, item),
             "disabled": item.options.get("state") == "disabled", "menu": menu_number(widget, item.options),
             "keys": tcl.text(item.options.get("accelerator", ""))} for item in content]}
    if family == "notebook":
        return {"choices": [{"text": tcl.text(tab.placing["text"]), "selected": tab is content, "kind": tab.placing["state"],
                             "disabled": tab.placing["state"] != "normal"} for tab in widget.managed]}
    if family == "scale":
        return {"text": tcl.text(options.get("label", "")), "span": [float(options["from"]), float(options["to"])],
                "value": content, "step": float(options.get("resolution", 0)),
                "shown": sizes.scale_text(widget, content) if int(options.get("showvalue", 0)) else ""}
    if family == "progressbar":
        return {"span": [0, tcl.number(options["maximum"])], "value": tcl.number(options["value"] or 0)}
    return {"span": content} if family == "scrollbar" else {"origin": content.origin[:]} if family == "canvas" else {}


def widget_view(widget: widgets.Widget) -> View:
    parent = widget.parent if widget.window is not widget else None
    x, y = parent.box[:2] if parent else (0, 0)
    state = next((state for state in ("disabled", "readonly") if state in widget.states), "")
    is_plain_button = not sizes.indicator_width(widget, 1)
    return {
        "kind": widget.family, "parent": parent and parent.number, "mapped": widget.is_mapped,
        "box": (widget.box.x - x, widget.box.y - y, *widget.box[2:]),
        "children": [child.number for child in widget.children if child.window is not child and child.family != "menu"],
        "background": colour(widget.look(state + "background") or widget.look("background")),
        "foreground": colour(state == "disabled" and widget.look("disabledforeground") or widget.look("foreground")),
        "font": font_view(widget.font()), "justify": widget.look("justify"),
        "relief": is_plain_button and widget.look("offrelief") or widget.look("relief"),
        "border": widget.pixels("borderwidth"), "ring": widget.pixels("highlightthickness"),
        "ringColour": colour(widget.look("highlightbackground")), "state": state, "selected": "selected" in widget.states,
        "vertical": widget.look("orient") == "vertical", "label": label_beside(widget) if widget.family in FIELDS else "",
        "cell": [widget.placing["row"], widget.placing["column"]] if widget.manager == "grid" else None,
    } | particulars(widget)


def item_look(canvas: widgets.Widget, item: shapes.Item) -> View:
    def option(name: str) -> Any:
        return (item is canvas.content.current and item.options.get("active" + name)) or item.option(name)

    look = {"kind": item.kind, "hidden": option("state") == "hidden", "fill": colour(option("fill")), "anchor": option("anchor")}
    if item.kind == "text":
        font = fonts.font_of(canvas.app, option("font"))
        return look | {"lines": font.lines(tcl.text(option("text")), int(float(option("width")))), "font": font_view(font),
                       "justify": option("justify"), "start": float(option("angle"))}
    if item.kind in ("image", "window"):
        return look | {"image": image_number(canvas, item.option("image"))}
    dash = [int(length) if str(length).isdecimal() else 4 for length in tcl.items(option("dash"))]
    return look | {"outline": colour(option("outline")), "width": float(option("width")), "dash": dash,
                   "smooth": tcl.text(option("smooth")).lower() not in ("", "0", "false", "no"),
                   "start": float(option("start") or 0), "extent": float(option("extent") or 0), "style": option("style"),
                   "arrow": option("arrow"), "arrowShape": list(map(tcl.distance, tcl.items(option("arrowshape")))),
                   "cap": option("capstyle"), "join": option("joinstyle")}


def drawing_changes(canvas: widgets.Widget) -> View:
    drawing = canvas.content
    changes = {"order": list(drawing.items) if drawing.is_restacked else None,
               "items": [(item.number, item.coords, item_look(canvas, item) if item.is_restyled else None)
                         for item in drawing.changed]}
    for item in drawing.changed:
        item.is_restyled = False
    drawing.changed.clear()
    drawing.is_restacked = False
    return changes


class Picture:
    """Remembers what the page holds."""

    def __init__(self) -> None:
        self.views: dict[widgets.Widget, View] = {}
        self.versions: dict[int, int] = {}
        self.overall: View = {}

    def image_changes(self) -> View:
        present = {image.number: image for window in screen.windows for image in window.app.images.values()}
        changed: dict[int, Any] = dict.fromkeys(self.versions.keys() - present.keys())
        # Many images may be cut from one file, which is sent once.
        files: dict[bytes, int] = {}
        for number, image in present.items():
            if image.version != self.versions.get(number):
                changed[number] = {"size": (image.width, image.height), "layers": [
                    (files.setdefault(layer.file, len(files)), layer.source, layer.target) for layer in image.all_layers()]}
        self.versions = {number: image.version for number, image in present.items()}
        return {"images": list(changed.items()), "files": [base64.b64encode(file).decode() for file in files]}

    def changes(self, heard: int) -> Optional[View]:
        """None if there are none. `heard` counts the user's deeds that have had their effect."""
        touched = [widget for widget in screen.changed if widget.exists()]
        screen.changed.clear()
        views = {widget: view for widget in touched if (view := widget_view(widget)) != self.views.get(widget)}
        gone = [widget for widget in self.views if not widget.exists()]
        for widget in gone:
            del self.views[widget]
        self.views.update(views)
        overall = {"windows": sorted(window.number for window in screen.windows if window.is_mapped), "heard": heard,
                   "focus": screen.focus and screen.focus.number, "grab": screen.grab and screen.grab.window.number}
        changes = self.image_changes() | {
            "views": [(widget.number, view) for widget, view in views.items()],
            "gone": [widget.number for widget in gone],
            "drawings": [(widget.number, drawing_changes(widget)) for widget in touched if widget.family == "canvas"]}
        former, self.overall = self.overall, overall
        return changes | overall if overall != former or any(changes.values()) else None
