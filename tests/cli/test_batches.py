import resource
import subprocess

from program import PROGRAM, ProgramTest


class Batches(ProgramTest):
    def test_the_output_depends_on_neither_the_jobs_nor_the_count(self):
        for game in ("binero", "maze", "cheese"):
            command = [game, "generate", "--size", 6, "--seed", 9, "--json"]
            made = self.output(*command, "--count", 400, "--jobs", 1)
            self.assertEqual(self.output(*command, "--count", 400, "--jobs", 5), made)
            self.assertTrue(made.startswith(self.output(*command, "--count", 3)))
            solved = self.objects(game, "solve", "-", "--jobs", 5, typed=made)
            self.assertEqual([answer["puzzle"] for answer in solved], list(range(1, 401)))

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
