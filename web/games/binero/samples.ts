import type { Ask } from "../../shared/engine/protocol";

export function samples(ask: Ask): void {
  const wanted = { game: "binero", rows: 6, columns: 8, level: "medium", seed: "1" } as const;
  ask("new", { ...wanted, allow_duplicates: true });
  ask("binero.solve", {
    code: ask("new", { ...wanted, rows: 10, columns: 10, level: "expert", number: 1 }).code,
  });

  const { save, code } = ask("starter", { number: 1 });
  const wrong = ask("act", { save, line: "B4=0 mark check", options: { error_marks: true } });
  ask("act", { save: wrong.save, amend: "B4=1", elapsed_ms: 5, second_try: true });
  ask("act", { save, line: "hint" });
  ask("act", { save, line: "A2=0" });
  ask("binero.count", { code });

  const signed = ask("new", { ...wanted, columns: 6, mode: "signs", level: "expert" });
  ask("binero.solve", { code: signed.code });

  const file = { game: "binero", seed: "1" };
  ask("open", { ...file, text: "0 1 \n1 0 \n 1 0\n 0 1", spaces: "empty", allow_duplicates: true });
  ask("open", { ...file, base64: btoa("0...\n.1..\n..1.\n...0"), layout: "lines", pick: 2 });
  ask("open", { ...file, text: "N...\n.B..\n..B.\n...N", digits: "N,B" });

  const broken = ask("open", { ...file, text: "0=1 . .\n. . . .\n. . . .\n. . . ." });
  ask("act", { save: broken.save, line: "check" });
  ask("binero.solve", { code: broken.code });

  ask("print", { ...wanted, count: 2, per_page: 1, paper: "letter", names: { text: "Zoé" } });
  const old = { ...wanted, count: 1, paper: "a4", names: { text: "Zoe\u0301" } } as const;
  const { sets, per_page } = ask("print", { ...old, names_as_written: true });
  ask("print", { ...old, stamp: sets[0]?.stamp });
  ask("print", { sets, per_page, seed: "1", paper: "a4" });
  ask("names", { text: "Groupe 1 :\nZoé" });
  ask("names", { base64: btoa("Zoe") });
  ask("print", { game: "binero", codes: [code], paper: "a4" });
  ask("print", { ...wanted, mode: "signs", count: 1, paper: "a4" });
}
