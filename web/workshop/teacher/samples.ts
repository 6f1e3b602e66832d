import type { Ask } from "../../shared/engine/protocol";

export const engine = "workshop";

export function samples(ask: Ask, python: (program: string, input: string) => string): void {
  const { harness } = ask("setup", {});
  const all = ask("course", {}).exercises.map(({ name }) => ask("exercise", { exercise: name }));
  const [{ exercise = "", solution = "" } = {}] = all.filter((each) => each.has_interface);
  const ascii = solution.replace(/[^\n -~]/g, "");
  const base64 = btoa(`${ascii.replace("return False", "return True")}\nassert True\n`);
  const entries = [{ path: "Ana & Bob.py", base64 }, { path: "stray.pdf" }];
  const found = { name: "1A", entries };
  ask("class.add", { exercise, ...found });
  ask("class.add", {
    exercise: all.filter(({ kind }) => kind === "write").at(-1)?.exercise ?? "",
    ...found,
  });
  ask("class.table", { exercise, base64: btoa("Ana Roy\nBob Li\nEve Sol\n") });
  const [{ row = 0, edition = 0 } = {}] = ask("class.view", { exercise }).rows;
  const { number } = ask("class.begin", { exercise, row });
  for (let { job } = ask("job", { number }); job !== null; { job } = ask("job", { number })) {
    ask("take", { number, output: python(harness, job), cutoff: "none", tries: "" });
  }
  ask("class.finish", { exercise, number, edition });
  ask("class.change", { exercise, change: "figure", row, key: "", text: "12" });
  ask("class.table", { exercise, base64: btoa("Identifier,Grade,Maximum grade\n") });
  ask("class.programs", { exercise });
  ask("class.overview", { exercise });
  ask("class.pupil", { exercise, row });
  const again = [{ path: "Ana & Bob.py", base64: btoa(ascii) }, { path: "Eve Sol.rar" }];
  ask("class.add", { exercise, name: "1A", entries: again });
  ask("class.programs", { exercise });
  ask("class.view", { exercise });
  ask("class.pupil", { exercise, row });
  ask("class.overview", { exercise });
  ask("class.is_table", { name: "a.txt", base64, programs: [] });
  ask("class.change", { exercise, change: "restore", row, rank: 0 });
  ask("class.accept", { exercise });
  ask("class.column", { exercise });
  ask("class.game", { exercise, row });
  ask("class.csv", { exercise, commas: true });
  ask("class.sheets", { exercise });
  ask("class.print", { exercise, row });
  const { rows, strays } = ask("class.view", { exercise });
  const into = rows.at(-1)?.row ?? 0;
  ask("class.change", { exercise, change: "worth", key: "tests", text: "0" });
  ask("class.change", { exercise, change: "add_criterion", text: "Oral", worth: "2" });
  ask("class.change", { exercise, change: "give", row, serial: strays[0]?.serial ?? 0 });
  ask("class.change", { exercise, change: "split", row, text: "Zed", paths: [] });
  ask("class.change", { exercise, change: "merge", row, into });
  const checksums = [{ serial: 1, checksum: "" }];
  ask("class.open", { exercise, text: ask("class.save", { exercise }).text, checksums });
  ask("class.carry", { exercise, from: exercise });
}
