import type { Ask } from "../../shared/engine/protocol";

export const engine = "workshop";

const OWN = `# --- PYODIDE:code --- #
def double(t): ...
# --- PYODIDE:corr --- #
def double(t): return 2 * t
# --- PYODIDE:tests --- #
assert double([1]) == [1, 1]
# --- MARELLE:question 2 --- #
# Why?
`;

/** Each gives a report with keys that the others lack. */
const HAND_INS = ["def double(t:", "def double(t): return t[9]", "def double(t): t += t; return t"];

export function samples(ask: Ask, python: (program: string, input: string) => string): void {
  const { harness } = ask("setup", {});
  const complete = ({ number }: { number: number }): { number: number } => {
    ask("wanted_suite", { number });
    for (let { job } = ask("job", { number }); job !== null; { job } = ask("job", { number })) {
      ask("take", { number, output: python(harness, job), tries: "", cutoff: "none" });
    }
    return { number };
  };
  const files = ["a.py", "b.zip", "c.pdf", ".d"].map((name) => ({ name, size: 2 << 20 }));
  const { intake } = ask("plan", { files, depth: 1 });
  ask("plan", { files, depth: 0, exercise: true, intake });
  ask("close_zip", { before: intake, intake });
  ask("zip_name", { base64: btoa("\x82") });

  const entries = [{ path: "exercise.py", base64: btoa(OWN) }];
  ask("is_exercise", { entries });
  const statement = { path: "enonce.md", base64: btoa("![](a.png) ![](b.png)") };
  ask("statement", { entries: [...entries, statement, { path: "a.png", base64: btoa("a") }] });
  ask("adapt", { name: "own", entries, id: "a" });
  const { exercise } = ask("load", { name: "own", entries });
  ask("class_page", { title: "1A", words: "Hello", graded: true, exercises: [exercise] });
  ask("forget", complete(ask("begin_prepare", { exercise })));
  ask("check_report", complete(ask("begin_check", { exercise })));
  ask("sources", { exercise, main: "", entries: [{ path: "a.py", fault: "large_file" }] });
  ask("read_programs", { entries: [...entries, { path: "a.py", fault: "large_file" }] });
  const { text: written } = ask("write_answers", { exercise, answers: ["Because."] });
  ask("read_answers", { exercise, entries: [{ path: "reponses.txt", base64: btoa(written) }] });
  for (const text of HAND_INS) {
    const work = ask("begin_sources", { exercise, sources: [{ path: "a.py", text }], entries });
    ask("report", complete(work));
  }

  // One with a window has a board and known bugs too.
  const all = ask("course", {}).exercises.map(({ name }) => ask("exercise", { exercise: name }));
  for (const { name, file, solution, solution_files } of all.filter((each) => each.has_interface)) {
    const others = solution_files.filter(({ path }) => path !== file && path.endsWith(".py"));
    const text = `${solution.replace("return False", "return True")}\nassert False\n`;
    ask(
      "report",
      complete(
        ask("begin_sources", { exercise: name, sources: [{ path: file, text }, ...others] }),
      ),
    );
  }
}
