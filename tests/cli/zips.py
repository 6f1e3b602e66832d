"""Zips that the program and the workshop must read alike, as the hand-ins of one class.

Run with a folder, it writes them there and prints what each pupil's row must say.
"""

import io
import json
import struct
import sys
import zipfile
import zlib
from pathlib import Path

RIGHT = (Path(__file__).parents[1] / "marking/pupils/maze.txt").read_text().split("=== ")[1].partition("\n")[2]
FILE = "labyrinthe.py"
PASSED, DAMAGED, ODD = "all right", "damaged or incomplete", "password, or an unusual compression"
# In an entry's record of the central directory; the local header has the same fields 2 bytes earlier.
FLAGS, CRC, SIZE = 8, 16, 24


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` maps names, or ZipInfos, to contents."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def patched(content, field, layout, value):
    """The zip with another value in a field of its first entry."""
    changed = bytearray(content)
    struct.pack_into(layout, changed, field - 2, value)
    struct.pack_into(layout, changed, struct.unpack_from("<I", content, len(content) - 6)[0] + field, value)
    return bytes(changed)


def compressed(name, method):
    info = zipfile.ZipInfo(name)
    info.compress_type = method
    return info


def with_unicode_path(name, real_name, named_after):
    """An entry as WinRAR writes it. The field only counts if it holds the CRC of the entry's name."""
    info, text = zipfile.ZipInfo(name), real_name.encode()
    info.extra = struct.pack("<HHBI", 0x7075, 5 + len(text), 1, zlib.crc32(named_after.encode())) + text
    return info


def crowded_zip():
    """A zip of too many files, which is refused whole with the words that follow it."""
    return zipped({f"{number}.txt": "" for number in range(20_001)}, zipfile.ZIP_STORED), "256 MB or 20000 files"


def class_zip():
    """Gives the zip, and for each pupil some words of their row."""
    good = zipped({FILE: RIGHT})
    rows = {
        "Locked": (f"Locked/{FILE}", RIGHT, ODD),
        "Lzma": (compressed(f"Lzma/{FILE}", zipfile.ZIP_LZMA), RIGHT, ODD),
        "Bzip": (compressed(f"Bzip/{FILE}", zipfile.ZIP_BZIP2), RIGHT, ODD),
        "Zoé": (f"Zoé/{FILE}", RIGHT, PASSED),
        "Back": (f"Back\\{FILE}", RIGHT, PASSED),
        "Climber": (f"../Climber/{FILE}", RIGHT, PASSED),
        "ÈVE": (f"#VE/{FILE}", RIGHT, PASSED),
        "Noël": (f"No##l/{FILE}", RIGHT, PASSED),
        "Łucja": (with_unicode_path(f"_ucja/{FILE}", f"Łucja/{FILE}", f"_ucja/{FILE}"), RIGHT, PASSED),
        "Renamed": (with_unicode_path(f"Renamed/{FILE}", f"Old/{FILE}", f"Old/{FILE}"), RIGHT, PASSED),
        "Stored": ("Stored.zip", zipped({FILE: RIGHT}, zipfile.ZIP_STORED), PASSED),
        "Trailing": ("Trailing.zip", good + b"\0" * 100, PASSED),
        "Nested": ("Nested.zip", zipped({"code.zip": good}), PASSED),
        "Deep": ("Deep.zip", zipped({"a.zip": zipped({"code.zip": good})}), "inside too many others"),
        "Crc": ("Crc.zip", patched(good, CRC, "<I", 1), DAMAGED),
        "Flipped": ("Flipped.zip", zipped({FILE: RIGHT}, zipfile.ZIP_STORED).replace(b"def ", b"fed ", 1), DAMAGED),
        "Short": ("Short.zip", patched(good, SIZE, "<I", 10), DAMAGED),
        "Long": ("Long.zip", patched(good, SIZE, "<I", 5000), DAMAGED),
        "Torn": ("Torn.zip", good[:-30], DAMAGED),
        "Void": ("Void.zip", b"", "no Python file"),
        "Empty": ("Empty.zip", zipped({}), "no Python file"),
        "Crowd": ("Crowd.zip", *crowded_zip()),
        "Huge": ("Huge.zip", zipped({FILE: "#" * (2 << 20)}), "larger than 1 MB"),
    }
    content = patched(zipped({name: data for name, data, _ in rows.values()}), FLAGS, "<H", 1)
    # Windows writes È as the byte that is Ô in Latin-1, and a Mac writes UTF-8 without saying so.
    content = content.replace(b"#VE/", b"\xd4VE/").replace(b"No##l/", "Noël/".encode())
    return content, {pupil: words for pupil, (_, _, words) in rows.items()}


def write_zips(folder):
    """Writes the two zips. Gives what is expected of each, by its name."""
    zips = {"class.zip": class_zip(), "crowd.zip": crowded_zip()}
    for name, (content, _) in zips.items():
        (folder / name).write_bytes(content)
    return {name: expected for name, (_, expected) in zips.items()}


if __name__ == "__main__":
    print(json.dumps(write_zips(Path(sys.argv[1]))))
