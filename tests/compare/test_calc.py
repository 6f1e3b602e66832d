"""LibreOffice Calc opens both forms of the class's table, set to French and to English."""

import subprocess
from xml.etree import ElementTree

from program import ProgramTest

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
LOCALES = {"fr": 1036, "en": 1033}
FORMS = {"semicolons": ([], ";", "fr"), "commas": (["--commas"], ",", "en")}
HEADINGS = {"fr": ("Élève", "Note sur 10"), "en": ("Pupil", "Mark out of 10")}
EXERCISE = """# --- PYODIDE:code --- #
def f(x): ...
def g(x): ...
def h(x): ...
def k(x): ...
# --- PYODIDE:corr --- #
def f(x): return x
def g(x): return x
def h(x): return x
def k(x): return x
# --- PYODIDE:tests --- #
assert f(1) == 1
assert g(1) == 1
assert h(1) == 1
assert k(1) == 1
"""
# One function in four is right.
WORK = 'def f(x): return x\ndef g(x): return "=1+1;2,3"\ndef h(x): return 0\ndef k(x): return 0\n'
# Each but the first would be a formula, a number, a date or a truth value, if it were left bare.
NAMES = ["Zoé Nguyễn", "=1+1", "007", "3-12", "Mars 12", "May 12", "Vrai", "True"]


def value_of(cell):
    """A number as a float, a text as a str, and anything else as its kind."""
    kind = "formula" if cell.get(f"{TABLE}formula") else cell.get(f"{OFFICE}value-type", "string")
    if kind == "string":
        return "".join(cell.itertext()).strip()
    return float(cell.get(f"{OFFICE}value")) if kind == "float" else {"kind": kind}


def cells_of(row):
    return [value_of(cell) for cell in row for _ in range(int(cell.get(f"{TABLE}number-columns-repeated", 1)))]


class Calc(ProgramTest):
    def open(self, files, separator, locale):
        """The rows of each file. Calc is as eager as it can be: quoted cells may be values, dates and formulas."""
        options = f"{ord(separator)},34,76,1,,{LOCALES[locale]},false,true,false,false,false,0,true"
        subprocess.run(["soffice", "--headless", f"--infilter=Text - txt - csv (StarCalc):{options}", "--convert-to", "fods", *files],
                       cwd=self.home, env=self.environment, check=True, capture_output=True, timeout=300)
        sheets = [ElementTree.parse((self.home / file).with_suffix(".fods")) for file in files]
        return [[cells_of(row) for row in sheet.iter(f"{TABLE}table-row")] for sheet in sheets]

    def test_marks_are_numbers_and_names_stay_text(self):
        self.write("exo.py", EXERCISE)
        self.write("list.csv", "Nom\n" + "\n".join(NAMES))
        (self.home / "class").mkdir()
        self.write(f"class/{NAMES[0]}.py", WORK)
        for form, (options, separator, own_locale) in FORMS.items():
            files = [f"{form}-{language}.csv" for language in HEADINGS]
            for language, file in zip(HEADINGS, files):
                self.run_program("mark", "exo.py", "class", "--names", "list.csv", "--out-of", 10, "--csv", file, *options,
                                 "--lang", language, "--no-sandbox", status=1)
            for locale in LOCALES:
                for language, (headings, *rows) in zip(HEADINGS, self.open(files, separator, locale)):
                    with self.subTest(form=form, language=language, locale=locale):
                        name, mark = (headings.index(heading) for heading in HEADINGS[language])
                        self.assertEqual([cell for row in rows for cell in row if isinstance(cell, dict)], [])
                        self.assertEqual([row[name].lstrip("'") for row in rows], NAMES)
                        # In the other locale a mark stays text, and is never another number.
                        text = "2,5" if form == "semicolons" else "2.5"
                        self.assertEqual(rows[0][mark], 2.5 if locale == own_locale else text)
