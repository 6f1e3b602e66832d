import type { Change, ClassView } from "./protocol";
import type { Reader } from "./reports";

/** What the teacher's screens need of a class, be it marked by itself or part of the class's table. */
export interface Group {
  /** The engine's name for it. */
  readonly exercise: string;
  readonly view: ClassView;
  readonly value: { unsaved: boolean };
  /** Reads the PDF of that serial. */
  readonly reports: Map<number, Reader>;
  change(change: Change): void;
  /** To be called after any other request that changes the class. */
  changed(): void;
  save(): Promise<void>;
}
