// What the console shows.

import type { PythonError } from "../../../shared/replay/recording";
import { Store } from "../../../shared/ui/store";
import type { Note } from "../../python/jobs";

export type Block =
  | { output: string }
  | { typed: string; isCommand: boolean }
  | { error: PythonError }
  | Note
  | { failure: string };

const MOST_BLOCKS = 1000;
const BATCH_MS = 40;

export class Log {
  readonly blocks = new Store<Block[]>([]);
  private unshown = "";

  add(block: Block): void {
    this.flush();
    this.blocks.set([...this.blocks.value.slice(-MOST_BLOCKS), block]);
  }

  /** Output is shown in batches, since the page lays the whole log out for each. */
  print(text: string): void {
    if (!this.unshown) {
      setTimeout(() => this.flush(), BATCH_MS);
    }
    this.unshown += text;
  }

  flush(): void {
    const output = this.unshown;
    this.unshown = "";
    if (output) {
      this.add({ output });
    }
  }

  /** A callback on a timer may fail in the same way many times a second, which shows once. */
  addMishap(error: PythonError): void {
    this.flush();
    if (JSON.stringify(this.blocks.value.at(-1)) !== JSON.stringify({ error })) {
      this.add({ error });
    }
  }
}
