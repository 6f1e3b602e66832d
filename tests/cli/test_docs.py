"""Runs the examples of the help and of the docs."""

import re
import shutil
import subprocess

from program import ROOT, STARTER_MOVES, ProgramTest

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NO_ERROR = r"marelle: (warning|attention|\S+\s?: \d+ (names were read|noms))"


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


class Examples(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "docs/examples", self.home, dirs_exist_ok=True)
        shutil.copy(self.home / "class.txt", self.home / "classe.txt")
        shutil.copytree(self.home / "hand-ins", self.home / "rendus")
        self.run_program("binero", "play", "--starter", 1, typed=STARTER_MOVES[:4] + "\nsave game.save\n")

    def run_example(self, line):
        done = subprocess.run(["bash", "-o", "pipefail", "-c", line], input="", capture_output=True, encoding="utf-8",
                              env=self.environment, cwd=self.home)
        self.assertIn(done.returncode, (0, 1), f"{line}\n{done.stderr}")
        self.assertNotRegex(done.stderr, f"(?m)^(?!{NO_ERROR}).", line)
        return done.stdout

    def test_every_command_has_a_help_whose_example_runs(self):
        listing = self.output("--help").split("Commands:")[1].split("Options:")[0]
        commands = re.findall(r"^  (\w+(?: \w+)?)  ", listing, re.MULTILINE)
        self.assertGreaterEqual(len(commands), 22)
        reference = (ROOT / "docs/commands.md").read_text()
        for command in commands:
            self.assertIn("Exemple", self.output(*command.split(), "--help", "--lang", "fr"))
            shown = self.output(*command.split(), "--help")
            self.run_example(shown.splitlines()[-1])
            for option in re.findall(r"^  (?:-\w, )?(--[\w-]+)", shown, re.MULTILINE):
                self.assertIn(option, reference, f"docs/commands.md lacks an option of {command}")

    def test_the_commands_of_the_docs_run_and_print_what_they_show(self):
        ran = 0
        for page in DOCS:
            text = page.read_text().replace("\\\n", "")
            for line in re.findall(r"^ *(?:build/)?(marelle .*)$", text, re.MULTILINE):
                self.run_example(line)
                ran += 1
            for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE):
                self.assertEqual(self.run_example(line).rstrip(), shown.rstrip(), page.name)
                ran += 1
        self.assertGreater(ran, 20)

    def test_the_docs_quote_the_example_programs_whole(self):
        for page, example in (("playing.md", "player.py"), ("library.md", "solve.cpp"), ("bots.md", "mouse.py"),
                              ("bots.md", "bots/ada.py")):
            self.assertIn((ROOT / "docs/examples" / example).read_text(), (ROOT / "docs" / page).read_text())

    def test_the_python_player_wins(self):
        self.assertRegex(self.run_example("python3 player.py"), r"^24 stars, \d+ hits\n$")

    def test_links_and_paths_lead_somewhere(self):
        for page in DOCS:
            text = page.read_text()
            for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", text):
                target = page.parent / link if link else page
                self.assertTrue(target.exists(), f"{page.name}: {link}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), f"{page.name}: {link}")
            for path in re.findall(r"`((?:src|include|tests|web|data|docs|bench|tools|scripts)/[\w./-]*)`", text):
                self.assertTrue((ROOT / path).exists(), f"{page.name}: {path}")
