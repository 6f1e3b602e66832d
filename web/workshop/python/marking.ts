// Work that the engine leads and Python does: marking a hand-in, preparing or checking an exercise.

import { explain, translate } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { type Python, python as usual } from "./interpreter";
import { NoPython } from "./sandbox";

let program: string | undefined;

/** Runs the jobs of the engine's work `number`, to the last. Rejects if `signal` stops it. */
export async function complete(
  number: number,
  signal: AbortSignal,
  python: Python = usual,
): Promise<void> {
  program ??= ask("setup", {}).harness;
  for (let { job } = ask("job", { number }); job !== null; { job } = ask("job", { number })) {
    const lines: string[] = [];
    const ending = await python.once(
      { program, text: job },
      (line) => lines.push(`${line}\n`),
      signal,
    );
    const out_of_time = ending === "silent" || ending === "too_long";
    ask("take", { number, output: lines.join(""), out_of_time });
  }
}

/** What to tell the user about work that failed; empty if they stopped it. */
export function explainFailure(error: unknown): string {
  if (error instanceof NoPython) {
    return translate("workshop.no_python", { cause: error.message });
  }
  return error instanceof DOMException && error.name === "AbortError" ? "" : explain(error);
}
