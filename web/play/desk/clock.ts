/** A stopwatch, in whole milliseconds. */
export class Clock {
  private since: number | null = null;

  constructor(private banked: number) {}

  get elapsed(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  run(running: boolean): void {
    this.banked = this.elapsed;
    this.since = running ? performance.now() : null;
  }

  setTo(elapsed: number): void {
    this.banked = elapsed;
    this.since &&= performance.now();
  }
}

/** `3:07`, or `1:03:07` past an hour. */
export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${front}:${padded(seconds)}`;
}
