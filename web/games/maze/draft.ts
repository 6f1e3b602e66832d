// The maze in the editor, which is stored like a game so that a reload does not lose it.

import { reporting } from "../../play/start";
import { ask, type Reply, type Request } from "../../shared/engine/client";
import type { MazeDraft } from "../../shared/engine/protocol";
import type { Direction, XY } from "../../shared/engine/views";
import { clearings, onWrittenElsewhere, read, setAside, write } from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";
import { SIDES } from "./layers";

const BLANK = { rows: 6, columns: 6 };
const UNDOS_KEPT = 200;

export const editing = new Store<{ state: Reply<"maze.edit">; before: MazeDraft[] } | null>(null);
let line: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>): void {
  line = line.then(() => reporting(work()));
}

/** The drafts so far, the present one last. */
function history(): MazeDraft[] {
  return editing.value ? [...editing.value.before, editing.value.state.draft] : [];
}

async function show(request: Request<"maze.edit">, before: MazeDraft[]): Promise<void> {
  editing.set({ state: await ask("maze.edit", request), before: before.slice(-UNDOS_KEPT) });
}

async function apply(request: Request<"maze.edit">, before: MazeDraft[]): Promise<void> {
  await show(request, before);
  write("editor", { draft: editing.value?.state.draft });
}

async function showStored(before: MazeDraft[]): Promise<void> {
  const draft = read("editor", (fields) => (fields.draft as MazeDraft | undefined) ?? null);
  try {
    await show(draft ? { draft } : BLANK, before);
  } catch {
    setAside("editor", "damaged");
    await show(BLANK, before);
  }
}

/** Changes the maze, after the changes asked before. */
export function edit(change: (draft: MazeDraft) => Request<"maze.edit">): void {
  inTurn(async () => {
    if (editing.value) {
      await apply(change(editing.value.state.draft), history());
    }
  });
}

/** Starts a stroke along sides of cells, which is one undo. It builds, unless it starts on a wall. */
export function beginStroke(): (cell: XY, side: Direction) => void {
  let erasing: boolean | undefined;
  let before: MazeDraft[] | undefined;
  return (cell, side) =>
    inTurn(async () => {
      const draft = editing.value?.state.draft;
      const walled = draft?.walls[cell[1]]?.[cell[0]]?.[SIDES.indexOf(side)] === "1";
      erasing ??= walled;
      before ??= history();
      if (draft && walled === erasing) {
        await apply({ draft, toggle: { cell, side } }, before);
      }
    });
}

export function undoEdit(): void {
  inTurn(async () => {
    const before = [...(editing.value?.before ?? [])];
    const draft = before.pop();
    if (draft) {
      await apply({ draft }, before);
    }
  });
}

/** Takes up the stored maze, then that of `code` if there is one; undoing goes back to the first. */
export function openDraft(code: string | undefined): void {
  inTurn(async () => {
    await showStored(editing.value?.before ?? []);
    if (code) {
      await apply({ code }, history());
    }
  });
}

clearings.subscribe(() => editing.set(null));
// Another tab's change arrives like one of our own, so undoing it gives this tab's maze back.
onWrittenElsewhere("editor", () => inTurn(() => showStored(history())));
