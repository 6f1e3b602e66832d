"""The names that Tk gives to keys."""
import re

PUNCTUATION = dict(zip(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~àâçèéêîôùû²°§£µ€", """space exclam quotedbl numbersign
    dollar percent ampersand apostrophe parenleft parenright asterisk plus comma minus period slash colon semicolon
    less equal greater question at bracketleft backslash bracketright asciicircum underscore grave braceleft bar
    braceright asciitilde agrave acircumflex ccedilla egrave eacute ecircumflex icircumflex ocircumflex ugrave
    ucircumflex twosuperior degree section sterling mu EuroSign""".split()))
CHARACTERS = {name: character for character, name in PUNCTUATION.items()} | {
    "Return": "\r", "KP_Enter": "\r", "Tab": "\t", "BackSpace": "\b", "Escape": "\x1b", "Delete": "\x7f"}
# Windows' codes, since school programs that read `keycode` are written there.
CODES = {"BackSpace": 8, "Tab": 9, "Return": 13, "Shift_L": 16, "Shift_R": 16, "Control_L": 17, "Control_R": 17,
         "Alt_L": 18, "Alt_R": 18, "Pause": 19, "Caps_Lock": 20, "Escape": 27, "space": 32, "Prior": 33, "Next": 34,
         "End": 35, "Home": 36, "Left": 37, "Up": 38, "Right": 39, "Down": 40, "Insert": 45, "Delete": 46}
OTHERS = r"\w|F\d\d?|KP_\w+|(Super|Meta|Win)_[LR]|(Num|Scroll)_Lock|Page_(Up|Down)|Print|Menu|Cancel|ISO_Left_Tab"


def is_key(name: str) -> bool:
    return name in CHARACTERS or name in CODES or bool(re.fullmatch(OTHERS, name))


def name_of(character: str) -> str:
    return {"\n": "Return", "\t": "Tab"}.get(character) or PUNCTUATION.get(character) or character


def character_of(name: str) -> str:
    return name if len(name) == 1 else CHARACTERS.get(name, "")


def code_of(name: str) -> int:
    return CODES.get(name) or ord(character_of(name).upper()[:1] or "\0")
