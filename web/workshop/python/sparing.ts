// Most of a short job's time goes into starting its worker, so some jobs share one. Each still has a
// new Python. What Python can leave behind in a worker's JavaScript only meets the same authors' code.

import { type Ending, Interpreter } from "./interpreter";
import type { Job } from "./messages";

/** The browser frees the former Pythons of a worker when it likes, or when the worker ends. */
const MOST_JOBS = 16;

type Side = "pupil" | "teacher";

/**
 * The jobs that run only the teacher's code, and those that run a pupil's beside no secret. Any other
 * holds a model answer or a machine within the pupil's reach, and has a worker to itself.
 */
const SIDES: Partial<Record<string, Side>> = {
  prepare: "teacher",
  referee: "teacher",
  calls: "pupil",
};

function sideOf({ text }: Job): Side | undefined {
  return text.includes("\n") ? undefined : SIDES[text.match(/^\{"task":"(\w+)"/)?.[1] ?? ""];
}

/** A supply of interpreters for one job at a time. */
export class SparingPython {
  private readonly kept = new Map<Side, { interpreter: Interpreter; jobs: number }>();
  private authors?: string;

  /** Says whose code the next jobs run. */
  turnTo(authors?: string): void {
    if (authors !== this.authors) {
      this.drop("pupil");
    }
    this.authors = authors;
  }

  async once(job: Job, onLine: (line: string) => void, signal: AbortSignal): Promise<Ending> {
    const side = sideOf(job);
    const { interpreter, jobs } = await this.take(side);
    // One that has not finished has been ended.
    const ending = await interpreter.run(job, onLine, signal);
    if (side && ending === "finished" && jobs + 1 < MOST_JOBS) {
      this.kept.set(side, { interpreter, jobs: jobs + 1 });
    } else {
      interpreter.end();
    }
    return ending;
  }

  rest(): void {
    this.drop("pupil");
    this.drop("teacher");
  }

  private async take(side?: Side): Promise<{ interpreter: Interpreter; jobs: number }> {
    const kept = side && this.kept.get(side);
    if (side && kept) {
      this.kept.delete(side);
      if (await kept.interpreter.renew()) {
        return kept;
      }
      kept.interpreter.end();
    }
    return { interpreter: new Interpreter(), jobs: 0 };
  }

  private drop(side: Side): void {
    this.kept.get(side)?.interpreter.end();
    this.kept.delete(side);
  }
}
