import json
import resource
import select
import subprocess

from program import PROGRAM, STARTER, ProgramTest


class Batches(ProgramTest):
    def test_the_output_depends_on_neither_the_jobs_nor_the_count(self):
        for game in ("binero", "maze", "cheese"):
            command = [game, "generate", "--size", 6, "--seed", 9, "--json"]
            made = self.output(*command, "--count", 400, "--jobs", 1)
            self.assertEqual(self.output(*command, "--count", 400, "--jobs", 5), made)
            self.assertTrue(made.startswith(self.output(*command, "--count", 3)))
            solved = self.objects(game, "solve", "-", "--jobs", 5, typed=made)
            self.assertEqual([answer["puzzle"] for answer in solved], list(range(1, 401)))

    def test_a_program_can_hold_a_conversation(self):
        talks = {"binero": [STARTER + "\n", "4x4u:AcbeCc\n"], "cheese": ["[[0, 1],\n [2, 3]]\n", '{"grid": [[0]]}\n'],
                 "maze": ["####\r\n#AB#\r\n####\r\n\r\n", "+-+-+\n|S G|\n+-+-+\n\n"]}
        for game, puzzles in talks.items():
            with subprocess.Popen([PROGRAM, game, "solve", "-", "--json"], stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, bufsize=0) as solver:
                for rank, puzzle in enumerate(puzzles * 2, 1):
                    solver.stdin.write(puzzle.encode())
                    self.assertTrue(select.select([solver.stdout], [], [], 60)[0], f"no answer to {puzzle!r}")
                    self.assertEqual(json.loads(solver.stdout.readline())["puzzle"], rank)

    def test_what_is_assumed_of_a_whole_file_is_said_once(self):
        grid = STARTER.replace("1", "2").replace("0", "1")
        done = self.run_program("binero", "solve", "-", "--json", typed=f"{grid}\n" * 3)
        self.assertEqual((done.stdout.count('"rows":["....","1.1."'), done.stderr.count("“2” is 1")), (3, 1))

    def test_every_status_has_the_same_keys(self):
        unique, multiple = self.objects("binero", "solve", "-", typed=STARTER + "\n" + "....\n" * 4)
        self.assertEqual((unique["status"], multiple["status"], list(unique)), ("unique", "multiple", list(multiple)))

    def test_a_closed_pipe_ends_a_batch_quietly(self):
        command = [PROGRAM, "maze", "generate", "--count", "10000000", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as batch:
            self.assertIn(b"walls", batch.stdout.readline())
            batch.stdout.close()
            self.assertEqual((batch.stderr.read(), batch.wait()), (b"", 0))

    def test_threads_that_cannot_start_are_done_without(self):
        command = ["binero", "generate", "--size", 12, "--level", "hard", "--seed", 1, "--count", 40]
        # Each thread then asks for a terabyte of stack.
        def limit(): resource.setrlimit(resource.RLIMIT_STACK, (1 << 40, resource.RLIM_INFINITY))
        self.assertEqual(self.output(*command, "--jobs", 32, preexec_fn=limit), self.output(*command))

    def test_a_batch_has_a_limit(self):
        self.assertIn("limit of 10000000", self.refusal("maze", "generate", "--count", 10_000_001))
