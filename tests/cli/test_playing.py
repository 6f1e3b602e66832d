import json
import subprocess

from program import STARTER_MOVES, U_MAZE, ProgramTest, Terminal


class Playing(ProgramTest):
    def test_binero_shows_coordinates_clues_and_the_win(self):
        shown = self.output("binero", "play", "--starter", 1, typed=STARTER_MOVES + "\nA1=1\n")
        self.assertIn("     A  B  C  D\n   ┌────────────┐\n 1 │ ·  ·  ·  · │\n 2 │[1] · [1] · │", shown)
        self.assertTrue(shown.endswith("Well done: the grid is solved!\n"), shown)
        self.assertNotIn("\x1b", shown)

    def test_a_mistyped_move_gets_one_line_and_the_game_goes_on(self):
        start = self.output("cheese", "play", "--seed", 1)
        self.assertEqual(self.output("cheese", "play", "--seed", 1, typed="dx\x1b\n").removeprefix(start),
                         "“x” is not a move. Type d to go right, and s or b to go down.\n")

    def test_a_word_that_needs_its_own_line_is_told_so(self):
        view = self.objects("binero", "play", "--starter", 1, typed="A1=0 save game\n")[-1]
        self.assertIn("“save” on a line of its own", view["error"])
        self.assertEqual(view["rows"][0], "....")

    def test_arrow_keys_walk_but_do_not_edit_a_line(self):
        self.assertEqual(self.objects("cheese", "play", typed="\x1b[B\x1bOC\x1b[C\n")[-1]["position"], [2, 3])
        self.assertIn("Backspace", self.objects("binero", "play", typed="A1=0\x1b[D\n")[-1]["error"])

    def test_the_command_to_resume_can_be_pasted(self):
        self.assertIn("marelle open 'Zoé'\\''s $game'\n", self.output("cheese", "play", typed="save Zoé's $game\n"))

    def test_json_gives_a_view_for_every_line(self):
        views = self.objects("maze", "play", self.write("u", U_MAZE), "--start", "0,0",
                             typed="d\n\nhelp\nundo\ncode\nhint\nbas\ndz\nq\n")
        self.assertEqual([view["hits"] for view in views], [0] + [1] * 8)
        self.assertEqual(["error" in view for view in views], [False] * 4 + [True] * 2 + [False] * 3)
        self.assertEqual(views[6]["hint"]["direction"], "down")
        self.assertEqual(["review" in view for view in views], [False] * 8 + [True])

    def test_the_maze_is_revealed_with_par_and_the_help_used(self):
        shown = self.output("maze", "play", self.write("u", U_MAZE), "--mode", "exit", "--start", "0,0",
                            "--exit", "1,0", "--chalk", typed="d\nsdz\n")
        self.assertIn(" 0 │ D x S │\n   │ • ╵ • │\n 1 │ • • • │", shown)
        self.assertIn("Played with the chalk on.", shown)
        self.assertRegex(shown, "[Pp]ar")

    def test_cheese_ends_with_both_paths_side_by_side(self):
        shown = self.output("cheese", "play", self.write("t", "0 1 0\n1 0 0\n1 1 0\n"), typed="ddss\n")
        self.assertRegex(shown, r"Your path: 1 +Best path: 3")
        self.assertRegex(shown, r" 1 │ →  ▲→ ↓ │ + 1 │ ↓  ▲  · │")

    def test_the_lesson_names_a_slip_and_reaches_the_comparison(self):
        typed = "\np\ne\n" + "0\n\nhelp\n1\nhint\n2\n1\n" + "x\nu\nu\nl\n"
        shown = self.output("cheese", "lesson", self.write("t", "0 1\n1 0\n"), "--from-zero", typed=typed)
        self.assertIn("C(0,1) = C(0,0) + 1 = 0 + 1 = 1", shown)
        self.assertIn("You added both neighbours.", shown)
        self.assertIn("You have finished, with 2 slips and 1 answer shown", shown)
        self.assertRegex(shown, r"Plain recursion +1 +5\n")

    def test_the_lesson_says_when_the_start_holds_what_is_not_counted(self):
        for start, words, said in ((3, [], 1), (0, [], 0), (3, ["--count-start"], 0)):
            table = self.write("t", f"{start} 2\n5 4\n")
            for part in ("watch", "do"):
                shown = self.output("cheese", "lesson", table, "--part", part, *words, typed="")
                self.assertEqual(shown.count("the start does not count"), said, shown)

    def test_the_menu_starts_a_library_puzzle(self):
        shown = self.output(typed="0\n1\n6\nhard\n12\nquit\nq\n")
        self.assertIn("Binero: 6×6, hard, number 12", shown)
        self.assertFalse((self.home / ".local").exists(), "a piped game is not kept")


class LineByLine(ProgramTest):
    def at_terminal(self, *words):
        return super().at_terminal(*words, "--plain")

    def start_a_game(self):
        game = self.at_terminal("binero", "play", "--starter", 1)
        game.wait_for("> ")
        game.type("A1=0 B1=1\n")
        game.wait_for("Empty cells 9")
        game.wait_for("> ")
        return game

    def resume_and_win(self):
        menu = self.at_terminal()
        menu.wait_for("Resume Binero · Starter grid 1, 4×4")
        menu.type("r\n")
        menu.wait_for("Empty cells 9")
        menu.type(STARTER_MOVES + "\n\n")
        menu.wait_for("Well done")
        self.assertNotIn("Resume", menu.wait_for("Your choice"))

    def test_ctrl_c_keeps_the_game(self):
        game = self.start_a_game()
        game.type("\x03")
        game.wait_for("Your game is kept")
        self.resume_and_win()

    def test_the_end_of_input_keeps_the_game(self):
        game = self.start_a_game()
        game.type("\x04")
        self.assertEqual(game.process.wait(), 0)
        self.resume_and_win()

    def test_a_kill_keeps_the_game(self):
        self.start_a_game().process.kill()
        self.resume_and_win()

    def test_a_game_that_a_full_disk_refuses_is_left_as_a_command_that_resumes_it(self):
        command = "ulimit -f 0; exec marelle binero play --starter 1 --plain"
        game = Terminal(["sh", "-c", command], self.environment, self.home)
        self.addCleanup(game.close)
        for move in ("A1=0", "B1=1"):
            game.type(move + "\n")
            game.wait_for("cannot be kept")
        game.type("quit\n")
        game.wait_for("which resumes it:")
        rescue = game.wait_for("marelle open -").strip()
        self.assertEqual(game.process.wait(), 2)
        shown = subprocess.check_output(rescue + " --json", shell=True, env=self.environment)
        self.assertEqual(json.loads(shown)["rows"][0], "01..")

    def test_a_piped_puzzle_is_played_at_the_keyboard(self):
        game = Terminal(["sh", "-c", "echo 0 1 | marelle cheese play - --plain"], self.environment, self.home)
        self.addCleanup(game.close)
        game.wait_for("> ")
        game.type("d\n")
        game.wait_for("A perfect game")

    def test_the_comparison_waits_between_its_sections(self):
        lesson = self.at_terminal("cheese", "lesson", "--part", "compare")
        shown = lesson.wait_for("Press Enter to go on.")
        self.assertIn("Plain recursion", shown)
        self.assertNotIn("10^9", shown)
        lesson.type("\n\n")
        lesson.wait_for("10^9")

    def test_colour_is_on_unless_refused(self):
        self.assertIn("\x1b[", self.at_terminal("binero", "play").wait_for("> "))
        self.environment["NO_COLOR"] = "1"
        self.assertNotIn("\x1b[", self.at_terminal("binero", "play").wait_for("> "))

    def test_long_work_shows_progress(self):
        empty = self.write("empty", ("." * 12 + "\n") * 12)
        self.assertIn("\r", self.at_terminal("binero", "count", empty, "--timeout", 60).wait_for("Working…"))
