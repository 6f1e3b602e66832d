"""PhotoImage. A file is not decoded here: an image is a list of parts of files, which its host paints."""
import base64
import binascii
import struct
import zlib
from typing import Any, NamedTuple, Optional

from . import colours, screen, tcl
from .app import COMMANDS, App, command
from .tcl import TclError

PNG = b"\x89PNG\r\n\x1a\n"
MOST_PIXELS = 1 << 24
# Left, top, right and bottom.
Area = tuple[float, ...]


class Layer(NamedTuple):
    file: bytes
    source: Area
    target: Area


class Image:
    def __init__(self) -> None:
        self.options: dict[str, Any] = dict.fromkeys(("data", "file", "format", "gamma", "palette"), "")
        self.options.update(width=0, height=0)
        self.width = self.height = 0
        self.layers: list[Layer] = []
        # What `put` has painted over the layers: rows of red, green, blue and opacity.
        self.rows: list[bytearray] = []
        # Changes with what it shows.
        self.version = self.number = next(screen.serials)

    def cover(self, width: int, height: int) -> None:
        """Grows to that size, unless its own was set."""
        width = tcl.integer(self.options["width"]) or max(self.width, width)
        height = tcl.integer(self.options["height"]) or max(self.height, height)
        if width * height > MOST_PIXELS:
            raise TclError("not enough free memory for image buffer")
        self.width, self.height, self.version = width, height, next(screen.serials)

    def all_layers(self) -> list[Layer]:
        if not self.rows:
            return self.layers
        whole = (0, 0, self.width, len(self.rows))
        return [*self.layers, Layer(as_png(self.rows, self.width), whole, whole)]


def as_png(rows: list[bytearray], width: int) -> bytes:
    def chunk(content: bytes) -> bytes:
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    lines = b"".join(b"\0" + row[:4 * width].ljust(4 * width, b"\0") for row in rows)
    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6, 0, 0, 0)
    return PNG + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(lines, 1)) + chunk(b"IEND")


def size_of(file: bytes) -> Optional[tuple[int, ...]]:
    if file.startswith(PNG) and len(file) >= 24:
        return struct.unpack(">II", file[16:24])
    if file.startswith((b"GIF87a", b"GIF89a")) and len(file) >= 10:
        return struct.unpack("<HH", file[6:10])
    if file.startswith((b"P5", b"P6")):
        screen.lack("PPM")
    return None


def content_of(values: dict[str, Any]) -> bytes:
    if path := str(values.get("file", "")):
        try:
            with open(path, "rb") as file:
                return file.read()
        except OSError as error:
            raise TclError(f'couldn\'t open "{path}": {str(error.strerror).lower()}') from None
    data = values["data"]
    try:
        return data if isinstance(data, bytes) and size_of(data) else base64.b64decode(data)
    except binascii.Error:
        return b""


def configure(image: Image, *words: Any) -> None:
    values = tcl.pairs(words)
    for name in values.keys() - image.options.keys():
        raise TclError(f'unknown option "-{name}"')
    image.options.update(values)
    if "-index" in str(values.get("format")):
        screen.host.lacks("gif -index", True)
    if values.get("file") or values.get("data"):
        file = content_of(values)
        size = size_of(file)
        if size is None:
            what = f'data in image file "{values["file"]}"' if values.get("file") else "image data"
            raise TclError(f"couldn't recognize {what}")
        image.layers, image.rows = [Layer(file, (0, 0, *size), (0, 0, *size))], []
        image.width, image.height = size
    image.cover(0, 0)


def numbers_by_option(words: tuple[Any, ...]) -> dict[str, list[int]]:
    """From words such as `-to 0 0 -zoom 2`."""
    found: dict[str, list[int]] = {}
    for word in words:
        if isinstance(word, str) and word.lstrip("-").isalpha():
            numbers = found[word[1:]] = []
        elif word != "":
            numbers.append(tcl.integer(word))
    return found


def put(image: Image, data: Any, *words: Any) -> None:
    rows = [b"".join(bytes.fromhex(colours.rgb(colour)[1:] + "ff") for colour in tcl.items(row))
            for row in tcl.items(data)]
    if not rows or not rows[0]:
        return
    left, top, *corner = numbers_by_option(words).get("to", (0, 0))
    if min(left, top) < 0:
        raise TclError("value(s) for the -to option must be non-negative")
    right, bottom = corner or (left + len(rows[0]) // 4, top + len(rows))
    image.cover(right, bottom)
    right, bottom = min(right, image.width), min(bottom, image.height)
    image.rows += [bytearray() for _ in range(bottom - len(image.rows))]
    for y in range(top, bottom if right > left else top):
        row, pattern, size = image.rows[y], rows[(y - top) % len(rows)], 4 * (right - left)
        row.extend(bytes(max(0, 4 * right - len(row))))
        row[4 * left:4 * right] = (pattern * (size // len(pattern) + 1))[:size]


def get(image: Image, x: Any, y: Any) -> tuple[int, ...]:
    x, y = tcl.integer(x), tcl.integer(y)
    if not (0 <= x < image.width and 0 <= y < image.height):
        raise TclError("get: coordinates out of range")
    pixel = image.rows[y][4 * x:4 * x + 4] if y < len(image.rows) else b""
    if image.layers and not any(pixel):
        screen.lack("PhotoImage.get")
    return tuple(pixel[:3] or (0, 0, 0))


def copy(image: Image, original: Image, *words: Any) -> None:
    given = numbers_by_option(words)
    part = [*given.get("from", (0, 0)), original.width, original.height][:4]
    origin = given.get("to", [0, 0])
    zoom, step = ((given.get(name, [1]) * 2)[:2] for name in ("zoom", "subsample"))
    if min(zoom) <= 0:
        raise TclError("value(s) for the -zoom option must be positive")
    if min(step) <= 0:
        screen.lack("subsample < 1")
    size = [-((part[axis] - part[axis + 2]) // step[axis]) * zoom[axis] for axis in (0, 1)]

    def mapped(area: Area, old: Area, new: Area) -> Area:
        return tuple(new[side % 2] + (area[side] - old[side % 2]) * (new[side % 2 + 2] - new[side % 2])
                     / (old[side % 2 + 2] - old[side % 2]) for side in range(4))

    target = (origin[0], origin[1], origin[0] + size[0], origin[1] + size[1])
    image.cover(target[2], target[3])
    image.layers, image.rows = image.all_layers(), []
    for layer in original.all_layers()[:]:
        seen = (*(max(layer.target[side], part[side]) for side in (0, 1)),
                *(min(layer.target[side], part[side]) for side in (2, 3)))
        if seen[0] < seen[2] and seen[1] < seen[3]:
            image.layers.append(Layer(layer.file, mapped(seen, layer.target, layer.source),
                                      mapped(seen, tuple(part), target)))


def blank(image: Image) -> None:
    image.layers, image.rows = [], []
    image.cover(0, 0)


def named(app: App, name: Any) -> Image:
    if str(name) not in app.images:
        raise TclError(f'image "{name}" doesn\'t exist')
    image: Image = app.images[str(name)]
    return image


def shown_by(app: App, value: Any) -> Optional[Image]:
    """The image that an option names, if it still exists."""
    return app.images.get(str(tcl.items(value)[0])) if value != "" else None


def users(app: App, name: str) -> list[Any]:
    """The widgets that show an image, themselves or in an item."""
    return [widget for widget in app.widgets.values()
            if name in tcl.items(widget.options.get("image", ""))
            or (widget.family == "canvas" and any(item.options.get("image") == name
                                                  for item in widget.content.items.values()))]


@command("image create")
def create(app: App, kind: str, name: str, *words: Any) -> str:
    if kind != "photo":
        screen.lack("BitmapImage")
    image = Image()
    configure(image, *words)
    methods: dict[str, Any] = {
        "blank": blank, "configure": configure, "config": configure, "get": get, "put": put,
        "cget": lambda _, option: tcl.text(image.options[option[1:]]),
        "copy": lambda _, original, *rest: copy(image, named(app, original), *rest),
    }

    def run(_: App, verb: str, *rest: Any) -> Any:
        size = image.width, image.height
        result = (methods.get(verb) or screen.lack(f"PhotoImage {verb}"))(image, *rest)
        for widget in users(app, name) if size != (image.width, image.height) else ():
            widget.resized()
        return result

    app.images[name], app.own_commands[name] = image, run
    return name


@command("image delete")
def delete(app: App, name: str) -> None:
    named(app, name)
    del app.images[name], app.own_commands[name]
    if any(widget.manager for widget in users(app, name)):
        screen.host.lost_image()


COMMANDS.update({
    "image width": lambda app, name: named(app, name).width,
    "image height": lambda app, name: named(app, name).height,
    "image type": lambda app, name: "photo",
    "image names": lambda app: tuple(app.images),
})
