// The maze in the editor, which is stored like a game so that a reload does not lose it.

import { ask, type Reply, type Request } from "../engine/client";
import type { MazeDraft } from "../engine/protocol";
import { reporting } from "../play/start";
import { clearings, read, setAside, write } from "../storage/local";
import { Store } from "../ui/store";

const BLANK = { rows: 6, columns: 6 };
const UNDOS_KEPT = 200;

/** Each state of the maze, the present one last. */
export const drafts = new Store<Reply<"maze.edit">[]>([]);
let line: Promise<unknown> = Promise.resolve();

clearings.subscribe(() => drafts.set([]));

function keep(states: Reply<"maze.edit">[]): void {
  drafts.set(states.slice(-UNDOS_KEPT));
  write("editor", { draft: states.at(-1)?.draft });
}

async function apply(request: Request<"maze.edit">): Promise<void> {
  const reply = await ask("maze.edit", request);
  keep([...drafts.value, reply]);
}

function inTurn(work: () => Promise<void>): void {
  line = line.then(() => reporting(work()));
}

/** Changes the maze, after the changes asked before. */
export function edit(change: (draft: MazeDraft) => Request<"maze.edit">): void {
  inTurn(async () => {
    const present = drafts.value.at(-1);
    if (present) {
      await apply(change(present.draft));
    }
  });
}

export function undoEdit(): void {
  inTurn(async () => {
    if (drafts.value.length > 1) {
      keep(drafts.value.slice(0, -1));
    }
  });
}

/** Takes up the stored maze, then that of `code` if there is one; undoing goes back to the first. */
export function openDraft(code: string | undefined): void {
  inTurn(async () => {
    if (drafts.value.length === 0) {
      const draft = read("editor", (fields) => (fields.draft as MazeDraft | undefined) ?? null);
      await apply(draft ? { draft } : BLANK).catch(() => {
        setAside("editor", "damaged");
        return apply(BLANK);
      });
    }
    if (code) {
      await apply({ code });
    }
  });
}
