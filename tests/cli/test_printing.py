import re
import shutil
import signal
import subprocess
import time

from program import PROGRAM, STARTER, ProgramTest

NAMES = ["Zoé Müller", "<b>&amp;", "=1+1"]


class Printing(ProgramTest):
    def pages(self, name):
        text = subprocess.run(["pdftotext", self.home / name, "-"], capture_output=True, text=True, check=True).stdout
        return text.split("\f")[:-1]

    def test_a_class_list_is_summed_up(self):
        self.write("class.csv", "Nom;Prénom usuel\nMartin;Zoé\nBrun;Léa\nRoy;Noé\n")
        said = self.output("print", "binero", "--size", 4, "--names", "class.csv", "-o", "sheets.html")
        self.assertIn("3 names were read, from Martin Zoé to Roy Noé.", said)

    def test_each_pupil_gets_other_puzzles_and_the_key_follows(self):
        self.write("names", "\n".join(NAMES).encode("cp1252"))
        for game in ("binero", "maze", "cheese"):
            self.run_program("print", game, "--size", 6, "--seed", 1, "--names", "names", "--count", 2, "-o", "s.pdf", "--answers", "k.pdf")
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

    def sets(self, names, *options):
        """Each pupil's stamp and puzzles, which are the same in the sheets and in the key."""
        self.run_program("print", "maze", "--names", self.write("names", "\n".join(names)), "-o", "s.html", "--answers", "k.html", *options)
        sheets, key = ([(re.search(r">Set ([\w-]+)", page)[1], re.findall(r"M1-\w+", page))
                        for page in (self.home / name).read_text().split("<section>")[1:]] for name in ("s.html", "k.html"))
        self.assertEqual(sheets, key)
        return sheets

    def test_a_pupils_puzzles_depend_on_the_printed_seed_and_their_name_alone(self):
        ana, bob, cleo, other_bob = self.sets(["Ana", "Bob", "Cléo", "Bob"])
        self.assertRegex(ana[0], r"^\d{6}-[A-Z]{4}$")
        self.assertNotEqual(bob[1], other_bob[1])
        shutil.rmtree(self.home / ".local")
        self.assertEqual(self.sets(["Cléo", "Bob"], "--seed", ana[0][:6]), [cleo, bob])
        self.assertNotEqual(self.sets(["Ana"], "--seed", 1), self.sets(["Ana"], "--seed", 2))

    def test_a_seed_gives_both_keys_once_a_namesake_has_left(self):
        bob, cleo, other_bob = self.sets(["Bob", "Cléo", "Bob"], "--size", 6)
        for options in (("--seed", bob[0][:6]), ("--stamp", cleo[0])):
            self.assertEqual(self.sets(["Cléo", "Bob"], "--size", 6, *options), [cleo, bob, other_bob])
        done = self.run_program("print", "maze", "--size", 6, "--names", "names", "--seed", bob[0][:6], "-o", "s.html", "--json")
        self.assertIn("Several pupils are called Bob", done.stderr)
        self.assertEqual(len(self.sets(["Ali", "Bob", "Tom"], "--size", 6, "--seed", bob[0][:6])), 3)

    def test_a_seed_gives_the_printed_set_however_the_list_is_written_since(self):
        printed = self.sets(["Nom;Prénom", "DE LA TOUR;Zoé", "ROY;Jean-Noé", "LI;Bob", "LI;Bob"], "--size", 6, "--seed", 7)
        again = ["Zoe De La Tour", "Jean Noé Roy", "Bob Li", "Bob Li", "Eve Sol"]
        *same, eve = self.sets(again, "--size", 6, "--seed", 7)
        self.assertEqual(same, printed)
        self.assertEqual(self.sets(["SOL Eve", "Roy Jean-Noé"], "--size", 6, "--seed", 7), [eve, printed[1]])
        self.assertNotIn("Bob", (self.home / ".local/state/marelle/printed.txt").read_text())

    def test_a_stamp_gives_the_remaining_namesake_their_own_key(self):
        _, cleo, bob = self.sets(["Bob", "Cléo", "Bob"], "--size", 6)
        self.assertEqual(self.sets(["Cle\u0301o", "Bob"], "--size", 6, "--stamp", bob[0].lower()), [cleo, bob])
        self.assertIn(f"no sheet is stamped {bob[0]}",
                      self.refusal("print", "maze", "--size", 7, "--names", "names", "--stamp", bob[0], "-o", "s.html"))

    def test_a_stamp_gives_the_same_set_once_the_columns_have_changed_places(self):
        printed = self.sets(["Nom;Prénom", "De La Tour;Zoé", "Roy;Jean Noé", "Li;Bob"], "--size", 6)
        stamp = printed[2][0]
        shutil.rmtree(self.home / ".local")
        swapped = ["Prénom;Nom", "Zoé;De La Tour", "Jean Noé;Roy", "Bob;Li"]
        self.assertEqual(self.sets(swapped, "--size", 6, "--stamp", stamp), printed)
        self.assertIn("Zoé De La Tour", (self.home / "k.html").read_text())
        said = self.output("print", "maze", "--size", 6, "--names", "names", "--seed", stamp[:6], "-o", "s.html")
        new_stamp = re.search(r">Set ([\w-]+)", (self.home / "s.html").read_text())[1]
        self.assertIn(f"The sheet of Zoé De La Tour is stamped {new_stamp}.", said)

    def test_puzzles_that_pupils_share_are_counted(self):
        names = self.write("names", "\n".join("Ana " + letter for letter in "ABCDEFGHIJKLMNOPQRST"))
        done = self.run_program("print", "maze", "--size", 2, "--seed", 1, "--names", names, "-o", "s.html")
        self.assertRegex(done.stderr, r"\d+ of them are on several pupils' sheets")

    def test_the_sheets_stay_if_the_key_cannot_be_written(self):
        self.write("s.html", "earlier")
        self.assertIn("missing/k.html could not be written", self.refusal("print", "maze", "-o", "s.html", "--answers", "missing/k.html"))
        self.assertEqual({path.name: path.read_text() for path in self.home.iterdir()}, {"s.html": "earlier"})

    def test_the_page_limit_comes_before_any_work(self):
        # Making these would take hours.
        self.assertIn("4000 pages", self.refusal("print", "binero", "--size", 30, "--level", "hard", "--count", 4000, "-o", "s.html"))

    def test_ctrl_c_leaves_nothing_behind(self):
        scratch = self.home / "scratch"
        scratch.mkdir()
        self.write("rsvg-convert", "#!/bin/sh\ntouch started\nexec sleep 600\n").chmod(0o755)
        environment = {"TMPDIR": str(scratch), "PATH": f"{self.home}:/usr/bin:/bin"}
        with subprocess.Popen([PROGRAM, "print", "maze", "-o", "s.pdf"], cwd=self.home, env=environment) as printing:
            while not (self.home / "started").exists() and printing.poll() is None:
                time.sleep(0.01)
            printing.send_signal(signal.SIGINT)
            self.assertEqual(printing.wait(), 130)
        self.assertEqual(sorted(path.name for path in self.home.rglob("*")), ["rsvg-convert", "scratch", "started"])
