const PROBE_MS = 25;
/** A longer gap between two readings of the clock was spent on other work. */
const LONGEST_TURN_MS = 2;
const LEAST_SHARE = 0.05;

/**
 * The share of a processor that the machine gives a thread just now. A browser has no clock of
 * processor time, so this is what keeps a busy machine from making a program look slow.
 */
export function processorShare(): number {
  const start = performance.now();
  let [last, lost] = [start, 0];
  while (last - start < PROBE_MS) {
    const now = performance.now();
    lost += now - last > LONGEST_TURN_MS ? now - last : 0;
    last = now;
  }
  return Math.max(1 - lost / (last - start), LEAST_SHARE);
}
