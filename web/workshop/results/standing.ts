// What is left to do, beyond the verdicts of the functions.

import type { Report } from "../engine/report";

/** True if the exercise has a window, and it is untouched or does not work. */
export function lacksWindow({ window, criteria }: Report): boolean {
  return window ? window.verdict !== "works" : criteria.interface === false;
}

/** At least this many of the pupil's own assertions fail, in whichever of their files. */
export function failingAssertions({ failed_assertions, own_tests }: Report): number {
  return Math.max(failed_assertions, own_tests?.failing.length ?? 0);
}

export function isWon(report: Report): boolean {
  return report.status === "passed" && failingAssertions(report) === 0 && !lacksWindow(report);
}
