/** Prints a benchmark's line. A missed target fails the run. */
export function report(work, figures, ratio, target) {
  const verdict = ratio <= target ? "met" : "MISSED";
  process.exitCode ||= verdict === "met" ? 0 : 1;
  console.log(
    `${work.padEnd(30)} ${figures.padEnd(42)} ${ratio.toFixed(2)}×  target ≤ ${target}×  ${verdict}`,
  );
}
