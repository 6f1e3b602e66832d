// Makes the cases of each built-in exercise and runs its model answer on them, in the very Python
// that the page has, so that a pupil's first verdict does not wait for that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { askOf, workshopEngine } from "../../scripts/engine.mjs";
import { webFolder } from "../../scripts/paths.mjs";
import { kept } from "./kept.mjs";
import { packed } from "./packed.mjs";

/** A function that gives a new Python, as python/worker.ts does, at each call. */
function pythons(libraryFile) {
  const options = { stdLibURL: libraryFile, env: { PYTHONHASHSEED: "0" } };
  let snapshot;
  return async () => {
    if (!snapshot) {
      const first = await loadPyodide({ ...options, _makeSnapshot: true });
      first.runPython(readFileSync(join(webFolder, "workshop/python/preload.py"), "utf8"));
      first.runPython("import harness.prepare");
      snapshot = first.makeMemorySnapshot();
    }
    return loadPyodide({ ...options, _loadSnapshot: snapshot });
  };
}

function outputOf(python, job) {
  const lines = [];
  python.runPython("from harness.start import serve\nserve")(job, (line) => void lines.push(line));
  return `${lines.join("\n")}\n`;
}

/** A part of the page for each exercise, by id: a digest of its files, then what its job printed. */
export async function suites(libraryFile) {
  const ask = askOf(await workshopEngine());
  const newPython = pythons(libraryFile);
  const parts = {};
  for (const { name } of ask("course", {}).exercises) {
    const batch = ask("begin_prepare", { exercise: name });
    const { stamp } = ask("wanted_suite", batch);
    const { job } = ask("job", batch);
    const file = await kept([libraryFile, job], async () => {
      const output = outputOf(await newPython(), job);
      try {
        ask("take", { ...batch, output, tries: "", cutoff: "none" });
      } catch (cause) {
        throw new Error(`The exercise ${name} is faulty.`, { cause });
      }
      return output;
    });
    parts[`suite-${name}`] = `${stamp} ${await packed(readFileSync(file))}`;
  }
  return parts;
}
