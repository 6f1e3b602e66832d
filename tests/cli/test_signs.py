"""Binero with signs, from the command line."""

from program import ProgramTest


class Signs(ProgramTest):
    def test_what_is_written_is_read_back(self):
        for size in (["--size", 6], ["--rows", 8, "--columns", 6]):
            words = ["binero", "generate", "--signs", "--count", 3, "--seed", 4, *size]
            made = self.objects(*words)
            self.assertTrue(all(puzzle["signs"] for puzzle in made))
            text = self.output(*words)
            saved = text.replace("x ", "× ").replace("\n", "\r\n").encode("cp1252")
            for content in (text, saved, self.output(*words, "--json")):
                done = self.run_program("binero", "solve", self.write("grids", content), "--json")
                self.assertEqual(done.stderr, "")
                read = self.objects("binero", "solve", "-", typed=done.stdout)
                for key in ("rows", "signs", "solution", "allow_duplicates"):
                    self.assertEqual([puzzle[key] for puzzle in read], [puzzle[key] for puzzle in made])

    def test_a_solution_is_written_with_its_signs(self):
        solved = self.output("binero", "solve", "-", typed=self.output("binero", "generate", "--signs", "--seed", 1))
        self.assertTrue(self.objects("binero", "check", "-", typed=solved)[0]["won"])
        verdict = self.objects("binero", "check", "-", typed=solved.replace("=", "x", 1), status=1)[0]
        self.assertEqual([each["rule"] for each in verdict["violations"]], ["sign"])

    def test_a_file_takes_no_signs_from_an_option(self):
        self.assertIn("--signs", self.refusal("binero", "play", self.write("grid", "0.\n..\n"), "--signs"))

    def test_the_menu_offers_them_in_binero(self):
        shown = self.output("--plain", typed="1\nsigns\n6\n\n2\n")
        self.assertIn("Binero with signs: 6×6, easy, number 2", shown)

    def test_a_sheet_gives_the_rules_of_each_of_its_grids(self):
        self.output("print", "binero", "--signs", "--size", 6, "-o", "signs.html")
        sheet = (self.home / "signs.html").read_text()
        self.assertIn("two cells with = between", sheet)
        self.assertNotIn("no two rows", sheet)
        grids = [self.write(f"{rank}.txt", self.output("binero", "generate", "--size", 6, "--seed", 1, *variant))
                 for rank, variant in enumerate(([], ["--signs"]))]
        self.output("print", "binero", *grids, "-o", "both.html")
        self.assertRegex((self.home / "both.html").read_text(), r"(?s)For no\. 1\..*no two rows.*For no\. 2\..*with =")
