"""A missing sentence is an assertion failure at run time, so it is looked for here."""

import re
import unittest

from program import ROOT


def catalogue(language):
    text = "".join(path.read_text() for path in sorted((ROOT / "data/messages" / language).glob("*.txt")))
    return dict(re.findall(r"^([\w.-]+) *= *(.*(?:\n .*)*)", text, re.MULTILINE))


def source_text():
    folders = ("src", "web/shared", "web/play", "web/games", "web/app", "web/workshop")
    return "".join(path.read_text() for folder in folders for path in (ROOT / folder).rglob("*.*") if path.is_file())


class Catalogues(unittest.TestCase):
    english = catalogue("en")
    french = catalogue("fr")

    def test_both_languages_have_the_same_keys(self):
        self.assertEqual(self.english.keys() ^ self.french.keys(), set())

    def test_both_languages_show_the_same_values(self):
        # A teacher's own sentence comes in both languages, and each catalogue picks one.
        for key, sentence in self.english.items() - {("marking.wording", "{en}")}:
            marks = [set(re.findall(r"{(\w+)}", text)) for text in (sentence, self.french[key])]
            self.assertEqual(marks[0], marks[1], key)

    def test_every_mark_is_well_formed(self):
        for key, sentence in [*self.english.items(), *self.french.items()]:
            self.assertNotRegex(re.sub(r"{\w+(\|[^{}|]*\|[^{}|]*)?}", "", sentence), "[{}]", key)

    def test_every_key_that_the_source_spells_exists(self):
        areas = "|".join({key.split(".")[0] for key in self.english})
        spelled = re.findall(rf'"((?:{areas})\.[\w.-]*\w)"', "".join(re.findall(r"Message\([^;]*", source_text())))
        self.assertGreater(len(spelled), 300)
        self.assertEqual(set(spelled) - self.english.keys(), set())
