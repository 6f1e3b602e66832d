"""What the build does not check of the sentences. It checks the keys that C++ and TypeScript spell."""

import re
import unittest

from program import ROOT


def catalogue(language):
    text = "".join(path.read_text() for path in sorted((ROOT / "data/messages" / language).glob("*.txt")))
    return dict(re.findall(r"^([\w.-]+) *= *(.*(?:\n .*)*)", text, re.MULTILINE))


def spelled_in(*folders):
    """Every string of the source that looks like a key."""
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*")
             if path.suffix in (".cpp", ".hpp", ".ts", ".tsx", ".py")]
    return {key for path in paths for key in re.findall(r'(?<=")[\w.-]+(?=")', path.read_text())}


class Catalogues(unittest.TestCase):
    english = catalogue("en")
    french = catalogue("fr")

    def test_both_languages_show_the_same_values(self):
        # A teacher's own sentence comes in both languages, and each catalogue picks one.
        for key, sentence in self.english.items() - {("marking.wording", "{en}")}:
            marks = [set(re.findall(r"{(\w+)}", text)) for text in (sentence, self.french[key])]
            self.assertEqual(marks[0], marks[1], key)

    def test_every_mark_is_well_formed(self):
        for key, sentence in [*self.english.items(), *self.french.items()]:
            self.assertNotRegex(re.sub(r"{\w+(\|[^{}|]*\|[^{}|]*)?}", "", sentence), "[{}]", key)

    def test_every_key_that_python_names_exists(self):
        spelled = spelled_in("data/harness", "web/workshop/python/desk")
        named = {key for key in spelled if re.match(r"(explain|marking|workshop)\.", key)}
        self.assertGreater(len(named), 50)
        self.assertEqual(named - self.english.keys(), set())

    def test_every_sentence_is_used(self):
        spelled = spelled_in("include", "src", "data/harness", "web/shared", "web/play", "web/games", "web/app",
                             "web/workshop")
        self.assertEqual({key.removesuffix(".in_page") for key in self.english} - spelled, set())

    def test_no_sentence_of_a_page_names_an_option(self):
        """A page shows a sentence's twin, KEY.in_page, if it has one."""
        engine = [path.relative_to(ROOT) for path in [*ROOT.glob("src/*"), *ROOT.glob("src/games/*/*")]
                  if path.name not in ("cli", "system", "terminal", "games")]
        shown = spelled_in(*engine, "data/harness", "web/shared", "web/play", "web/games", "web/app", "web/workshop")
        for sentences in (self.english, self.french):
            texts = {key: sentences.get(key + ".in_page", sentences[key]) for key in shown & sentences.keys()}
            self.assertGreater(len(texts), 1000)
            self.assertEqual({key: text for key, text in texts.items() if re.search(r"(?<!-)--[a-z]", text)}, {})

    def test_a_twin_needs_no_other_value(self):
        for key, sentence in self.english.items():
            usual = self.english[key.removesuffix(".in_page")]
            self.assertLessEqual(*(set(re.findall(r"{(\w+)", text)) for text in (sentence, usual)), key)
