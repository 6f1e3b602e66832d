import os
import resource

from program import STARTER, ProgramTest


class Files(ProgramTest):
    def save(self, name, moves="A1=0", **options):
        return self.objects("binero", "play", "--starter", 1, typed=f"{moves}\nsave {name}\n", **options)[-1]

    def test_a_bad_file_among_several_is_named_with_its_place(self):
        self.write("good", STARTER)
        self.write("bad", STARTER.replace(".0..", ".0@."))
        done = self.run_program("binero", "grade", "good", "bad", ".", "good", "--json", status=2)
        self.assertEqual(done.stdout.count('"level":"easy"'), 2)
        self.assertIn("bad, line 3, column 3: “@”", done.stderr)
        self.assertIn("folder", done.stderr)

    def test_control_characters_never_reach_the_terminal(self):
        name = os.fsdecode(b"caf\xe9\x1b[2J")
        self.write(name, "# Title \x1b]0;x\x07\u009b\n" + STARTER + "\n0\x1b\n10\n")
        for options in ([], ["--json"]):
            done = self.run_program("binero", "solve", name, *options, status=2)
            self.assertIn("x1B", done.stdout)
            self.assertNotRegex(done.stdout + done.stderr, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_a_file_over_the_limit_is_refused_unread(self):
        os.truncate(self.write("huge", STARTER), (128 << 20) + 1)
        self.assertIn("128 MiB", self.refusal("binero", "solve", "huge"))
        self.assertIn("128 MiB", self.refusal("open", "huge"))

    def test_a_full_disk_leaves_the_earlier_save_whole(self):
        self.save("game")
        earlier = (self.home / "game").read_bytes()
        view = self.save("game", "B1=1", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)))
        self.assertIn("no room", view["error"])
        self.assertEqual((self.home / "game").read_bytes(), earlier)
        self.assertEqual(os.listdir(self.home), ["game"])

    def test_a_full_disk_under_the_output_is_an_error(self):
        with open("/dev/full", "w") as full:
            self.assertIn("no room", self.refusal("maze", "generate", stdout=full))

    def test_a_save_replaces_only_a_save_that_it_can_read(self):
        for content in (STARTER, '{"format": "marelle-save", "version": 2}'):
            kept = self.write("kept", content)
            self.assertIn("error", self.save("kept"))
            self.assertEqual(kept.read_text(), content)

    def test_a_save_goes_through_a_link_and_takes_any_name(self):
        self.save('"~/ma partie é"')
        (self.home / "link").symlink_to("ma partie é")
        self.save("link", "B1=1")
        self.assertEqual(self.objects("open", "ma partie é")[0]["rows"][0], ".1..")

    def test_each_command_points_to_the_other_for_the_wrong_kind_of_file(self):
        self.save("game")
        self.assertIn("marelle open", self.refusal("binero", "play", "game"))
        self.assertIn("play FILE", self.refusal("open", self.write("grid", STARTER)))
