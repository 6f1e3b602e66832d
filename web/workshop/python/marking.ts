// Work that the engine leads and Python does: marking a hand-in, preparing or checking an exercise.

import { explain, translate } from "../../shared/engine/catalogue";
import { ask, engineState } from "../../shared/engine/client";
import { unpackNow } from "../../shared/engine/packed";
import { embedded } from "../../shared/engine/thread";
import type { JobRun } from "../../shared/replay/bots";
import { type Ending, type Python, python as usual } from "./interpreter";
import { TRIES_MARK } from "./messages";
import { NoPython } from "./sandbox";

const CUTOFFS: Partial<Record<Ending, JobRun["cutoff"]>> = {
  silent: "slow",
  too_long: "overrun",
  overflowed: "stack",
};

let program: string | undefined;

/** Does one of the engine's jobs. Rejects if `signal` stops it. */
export async function runJob(
  text: string,
  signal: AbortSignal,
  python: Pick<Python, "once"> = usual,
): Promise<JobRun> {
  program ??= ask("setup", {}).harness;
  let [output, tries] = ["", ""];
  const take = (line: string): void => {
    if (line.startsWith(TRIES_MARK)) {
      tries += line.slice(TRIES_MARK.length);
    } else {
      output += `${line}\n`;
    }
  };
  const ending = await python.once({ program, text }, take, signal);
  return { output, tries, cutoff: CUTOFFS[ending] ?? "none" };
}

/** Spares the work `number` its first job, if the page was built with what that job prints. */
function takePreparedSuite(number: number): void {
  const { name, stamp } = ask("wanted_suite", { number });
  const [madeFrom, packed] = embedded(`suite-${name}`).split(" ");
  if (packed && madeFrom === stamp) {
    const output = new TextDecoder().decode(unpackNow(packed));
    ask("take", { number, output, tries: "", cutoff: "none" });
  }
}

/** Runs the jobs of the engine's work `number`, to the last. Rejects if `signal` stops it. */
export async function complete(
  number: number,
  signal: AbortSignal,
  python: Pick<Python, "once"> = usual,
): Promise<void> {
  takePreparedSuite(number);
  for (let { job } = ask("job", { number }); job !== null; { job } = ask("job", { number })) {
    ask("take", { number, ...(await runJob(job, signal, python)) });
  }
}

/** The way to have the engine forget `number`, which another engine would take for one of its own. */
export function forgetting(number: number): () => void {
  const { life } = engineState.value;
  return () => {
    if (engineState.value.life === life) {
      ask("forget", { number });
    }
  };
}

/** What to tell the user about work that failed; empty if they stopped it. */
export function explainFailure(error: unknown): string {
  if (error instanceof NoPython) {
    return translate("workshop.no_python", { cause: error.message });
  }
  return error instanceof DOMException && error.name === "AbortError" ? "" : explain(error);
}
