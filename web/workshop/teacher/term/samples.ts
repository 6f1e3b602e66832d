import type { Ask } from "../../../shared/engine/protocol";

export const engine = "workshop";

export function samples(ask: Ask): void {
  const [{ name: id = "" } = {}] = ask("course", {}).exercises;
  const files = [{ path: "main.py", text: "x = 1\n" }];
  const work = {
    format: "marelle-workshop",
    version: 1,
    code: [id, "own-missing"].map((each) => ({ id: each, files })),
    reports: [{ id, base64: btoa("%PDF-") }],
  };
  const entries = [{ path: "Ana Roy.json", base64: btoa(JSON.stringify(work)) }, { path: "a.pdf" }];
  ask("term.exercise", { exercise: id });
  ask("term.add", { name: "1A", entries });
  ask("class.add", { exercise: id, name: "1A", entries });
  ask("term.weigh", { id, text: "2" });
  ask("term.view", {});
  ask("term.open", ask("term.save", {}));
  ask("term.clear", {});
}
