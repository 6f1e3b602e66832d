import re
import subprocess

from program import STARTER, ProgramTest

NAMES = ["Zoé Müller", "<b>&amp;", "=1+1"]


class Printing(ProgramTest):
    def pages(self, name):
        text = subprocess.run(["pdftotext", self.home / name, "-"], capture_output=True, text=True, check=True).stdout
        return text.split("\f")[:-1]

    def test_each_pupil_gets_other_puzzles_and_the_key_follows(self):
        self.write("names", "\n".join(NAMES).encode("cp1252"))
        for game in ("binero", "maze", "cheese"):
            self.run_program("print", game, "--size", 6, "--names", "names", "--count", 2, "-o", "s.pdf", "--answers", "k.pdf")
            codes = [re.findall(r"[BMC]1-\w+", page) for page in self.pages("s.pdf")]
            self.assertEqual(len({code for page in codes for code in page}), 6)
            self.assertEqual([re.findall(r"[BMC]1-\w+", page) for page in self.pages("k.pdf")], codes)
            for document in ("s.pdf", "k.pdf"):
                self.assertEqual([name in page for name, page in zip(NAMES, self.pages(document))], [True] * 3)

    def test_the_paper_has_its_real_size(self):
        for paper, size in (("a4", r"595.\d+ x 841.\d+"), ("letter", "612 x 792")):
            self.run_program("print", "maze", "--paper", paper, "-o", "s.pdf")
            self.assertRegex(subprocess.check_output(["pdfinfo", self.home / "s.pdf"], text=True), size)

    def test_html_needs_no_other_program(self):
        self.environment["PATH"] = str(self.home)
        grids = self.write("grids", (STARTER + "\n") * 5)
        self.assertEqual(self.objects("print", "binero", grids, "--per-page", 2, "-o", "s.html")[0]["pages"], 3)
        self.assertIn("librsvg2-bin", self.refusal("print", "binero", grids, "-o", "s.pdf"))
        self.assertFalse((self.home / "s.pdf").exists())

    def test_what_is_left_out_or_cannot_be_solved_is_said(self):
        self.write("grids", (STARTER + "\n") * 4 + STARTER.replace("....", "000."))
        done = self.run_program("print", "binero", "grids", "--names", self.write("names", "Groupe A :\nZoé\nAli\nLéa\n"), "-o", "s.html")
        self.assertIn("names, line 1: “Groupe A :” was taken for a title", done.stderr)
        self.assertIn("2 puzzles are left out", done.stderr)
        self.assertIn("Puzzle 5: This grid has no solution", done.stderr)

    def test_options_apply_to_their_own_game_only(self):
        self.assertIn("--loops", self.refusal("print", "binero", "--loops", 5, "-o", "s.html"))
        self.run_program("print", "cheese", "--minimise", "--count", 1, "-o", "s.pdf")
        (code,) = re.findall(r"C1-\w+", self.pages("s.pdf")[0])
        self.assertTrue(self.objects("open", code)[0]["minimise"])

    def test_the_key_cannot_replace_the_sheets(self):
        self.assertIn("twice", self.refusal("print", "maze", "-o", "s.pdf", "--answers", "./s.pdf"))
