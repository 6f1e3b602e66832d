import json

from program import STARTER, U_MAZE, ProgramTest


class CommandLine(ProgramTest):
    def test_bad_usage_names_the_word_at_fault(self):
        for words, fault in ((["sudoku"], "“sudoku”"), (["maze", "fly"], "“fly”"), (["maze"], "maze play"),
                             (["maze", "solve"], "FILE"), (["maze", "generate", "x"], "“x”"),
                             (["maze", "generate", "--siz", 4], "“--siz”"), (["maze", "generate", "--size"], "--size"),
                             (["maze", "generate", "--size", "4.5"], "“4.5”"), (["maze", "generate", "-x"], "“-x”"),
                             (["maze", "generate", "--seed", "-1"], "“-1”"), (["maze", "generate", "--json=1"], "--json"),
                             (["maze", "play", "--start", "1"], "X,Y"), (["maze", "play", "--size", 31], "30"),
                             (["binero", "generate", "--size", 4, "--level", "medium"], "4×4"),
                             (["binero", "generate", "--number", 30, "--count", 2], "31"),
                             (["binero", "play", "f", "--size", 4], "--size"), (["--lang", "de"], "“de”"),
                             (["cheese", "solve", "f", "--minimize"], "--minimise?"),
                             (["maze", "generate", "--size", 2001], "from 2 to 2000"),
                             (["cheese", "generate", "--size", 2**31 - 1], "from 1 to 2000"),
                             (["print", "maze", "--size", 0, "-o", "s.html"], "from 2 to")):
            done = self.run_program(*words, status=2)
            self.assertIn(fault, done.stderr)
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), words)

    def test_the_language_follows_the_locale_unless_asked(self):
        self.environment["LANG"] = "fr_CA.UTF-8"
        self.assertIn("n’existe pas", self.refusal("maze", "solve", "none"))
        self.assertIn("no such file", self.refusal("--lang", "en", "maze", "solve", "none"))
        self.environment["LC_ALL"] = "de_DE.UTF-8"
        self.assertIn("no such file", self.refusal("maze", "solve", "none"))

    def test_a_level_may_be_named_in_french(self):
        self.assertEqual(self.objects("maze", "generate", "--level", "Difficile")[0]["level"], "hard")

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^marelle \d+\.\d+\.\d+\n$")


class Tools(ProgramTest):
    def test_what_generate_prints_is_read_back(self):
        for game, options in (("binero", ["--rows", 4, "--columns", 6]), ("binero", ["--allow-duplicates"]),
                              ("binero", ["--rows", 8, "--columns", 16]), ("maze", ["--mode", "exit"]), ("cheese", [])):
            command = [game, "generate", "--seed", 5, "--count", 3, *options]
            codes = "".join(made["code"] + "\n" for made in self.objects(*command))
            expected = self.objects(game, "solve", "-", typed=codes)
            self.assertEqual(len(expected), 3)
            for text in (self.output(*command), self.output(*command, "--json")):
                answers = self.objects(game, "solve", "-", typed=text)
                self.assertEqual([{k: v for k, v in a.items() if k != "title"} for a in answers], expected, command)

    def test_solve_explains_a_grid_without_one_solution(self):
        (several,) = self.objects("binero", "solve", "-", typed="..\n..\n")
        self.assertEqual((several["status"], len(several["cells"])), ("multiple", 4))
        twins = self.write("twins", "010.\n010.\n....\n....\n")
        self.assertIn("--allow-duplicates", self.output("binero", "solve", twins, status=1))
        self.assertEqual(self.objects("binero", "count", twins, status=1)[0]["count"], 0)
        self.assertEqual(self.objects("binero", "count", twins, "--allow-duplicates")[0]["count"], 1)
        self.assertIsNone(self.objects("binero", "grade", twins, status=1)[0]["level"])
        self.assertEqual(self.objects("binero", "hint", twins, status=1)[0]["steps"], [])

    def test_a_solution_passes_the_check(self):
        solved = self.output("binero", "solve", "-", typed=STARTER)
        self.assertTrue(self.objects("binero", "check", "-", typed=solved)[0]["won"])

    def test_count_gives_up_at_its_timeout(self):
        empty = ("." * 14 + "\n") * 14
        self.assertIsNone(self.objects("binero", "count", "-", "--timeout", "0,05", typed=empty, status=1)[0]["count"])

    def test_pick_takes_a_rank_or_a_name(self):
        source = self.write("t.py", "small = [[0, 1], [0, 0]]\nlarge = [[0, 5], [0, 0]]\n")
        self.assertEqual([a["best"] for a in self.objects("cheese", "solve", source, "--pick", "large")], [5])
        self.assertEqual(self.objects("cheese", "compare", source, "--pick", 2)[0]["score"], 5)
        self.assertIn("small and large", self.refusal("cheese", "play", source, "--pick", "huge"))

    def test_pick_compares_whole_names_and_takes_a_number_for_a_rank(self):
        title = "Sujet de baccalauréat NSI 2023, Métropole, exercice "
        source = self.write("t", f"# {title}1\n0 1\n0 0\n\n# {title}2\n0 5\n0 0\n")
        (answer,) = self.objects("cheese", "solve", source, "--pick", title + "2")
        self.assertEqual((answer["best"], answer["title"]), (5, title + "2"))
        numbered = '{"2": [[0, 1], [0, 0]], "1": [[0, 5], [0, 0]]}'
        self.assertEqual(self.objects("cheese", "solve", "-", "--pick", 2, typed=numbered)[0]["best"], 5)

    def test_taking_the_first_of_several_puzzles_is_said(self):
        parted = self.write("parted", "0 1 2\n3 4 5\n\n0 7 8\n9 1 2\n")
        self.assertIn("--pick", self.run_program("cheese", "compare", parted).stderr)
        self.assertEqual(self.run_program("cheese", "compare", parted, "--pick", 1).stderr, "")

    def test_codes_are_read_with_spaces_and_under_long_comments(self):
        first, second = (made["code"] for made in self.objects("cheese", "generate", "--number", 1, "--count", 2))
        spaced = first[:7] + " " + first[7:]
        self.assertEqual(self.objects("cheese", "play", spaced)[0]["number"], 1)
        codes = self.write("codes", "# A line of comment for the class.\n" * 9 + f"{spaced}\n{second}\n")
        self.assertEqual(len(self.objects("cheese", "solve", codes)), 2)
        self.assertEqual(self.objects("open", codes)[0]["number"], 1)
        self.assertIn("another game", self.refusal("maze", "solve", codes))
        self.assertIn("no such file", self.refusal("binero", "solve", "b2-grids.txt"))

    def test_other_rules_take_away_the_level_and_the_number(self):
        for game, option in (("binero", "--allow-duplicates"), ("cheese", "--minimise")):
            (made,) = self.objects(game, "generate", "--level", "hard", "--number", 3)
            for source in (made["code"], self.write("made", json.dumps(made))):
                for options, label in (([], ("hard", 3)), ([option], (None, None))):
                    view = self.objects(game, "play", source, *options)[0]
                    self.assertEqual((view["level"], view["number"]), label)

    def test_a_library_maze_cannot_have_its_exit_on_its_start(self):
        self.assertIn("0,0", self.refusal("maze", "generate", "--number", 1, "--start", "0,0", "--exit", "0,0", "--mode", "exit"))

    def test_an_exit_is_only_said_to_be_unused_in_stars_mode(self):
        for mode, warned in (("stars", True), ("exit", False)):
            maze = self.write("m", f'{{"walls": {U_MAZE}, "mode": "{mode}"}}')
            for options in ([], ["--classic"]):
                done = self.run_program("maze", "play", maze, "--start", "0,0", "--exit", "1,0", *options)
                self.assertEqual("--mode exit" in done.stderr, warned)

    def test_convert_keeps_what_it_can_and_says_what_it_cannot(self):
        maze = self.write("u", U_MAZE)
        self.assertEqual(self.objects("maze", "convert", maze, "--mode", "exit")[0]["mode"], "exit")
        self.assertIn("--start 0,0 --exit 1,1", self.run_program("maze", "convert", maze, "--format", "num").stderr)
        blocks = self.output("maze", "convert", maze, "--format", "blocks")
        self.assertEqual(blocks, "#####\n#A# #\n# # #\n#  B#\n#####\n")
        self.assertEqual(self.output("maze", "convert", "-", "--format", "blocks", typed=blocks), blocks)

    def test_a_grid_without_one_solution_is_played_with_a_warning(self):
        for rows, warning in (("000.\n....\n....\n....\n", "no solution"), ("..\n..\n", "several solutions")):
            self.assertIn(warning, self.run_program("binero", "play", self.write("grid", rows)).stderr)
        self.assertEqual(self.run_program("binero", "play", self.write("grid", STARTER)).stderr, "")

    def test_an_unreachable_exit_is_a_no_and_is_not_played(self):
        walled = self.write("walled", '[["1110", "1110"], ["1101", "1101"]]')
        self.assertIsNone(self.objects("maze", "solve", walled, status=1)[0]["shortest"])
        self.assertIn("walled", self.refusal("maze", "play", walled, "--mode", "exit", "--start", "0,0", "--exit", "1,1"))

    def test_explore_and_convert(self):
        maze = self.write("u", U_MAZE)
        self.assertTrue(self.objects("maze", "explore", maze, "--explorer", "depth", "--mode", "exit")[0]["finished"])
        self.assertEqual(self.objects("maze", "convert", maze)[0]["walls"], json.loads(U_MAZE))

    def test_the_start_of_a_table_is_ignored_with_a_warning(self):
        done = self.run_program("cheese", "solve", "-", "--table", "--json", typed="4 1\n2 0\n")
        self.assertIn("--count-start", done.stderr)
        self.assertEqual(json.loads(done.stdout)["table"], [[0, 1], [2, 2]])
