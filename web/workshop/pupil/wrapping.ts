// A long line goes on below, further in than it began, so that it is not taken for a statement.

import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const HANGING_COLUMNS = 2;
const MOST_COLUMNS = 26;

function hangings({ state, viewport }: EditorView): DecorationSet {
  const [first, last] = [state.doc.lineAt(viewport.from), state.doc.lineAt(viewport.to)];
  const marks = Array.from({ length: last.number - first.number + 1 }, (_, rank) => {
    const { from, text } = state.doc.line(first.number + rank);
    const indent = Math.max(0, text.search(/\S/));
    // A tab's width would depend on that margin.
    const columns = text.includes("\t") ? 0 : Math.min(indent + HANGING_COLUMNS, MOST_COLUMNS);
    return Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from);
  });
  return Decoration.set(marks);
}

export const WRAPPING: Extension = [EditorView.lineWrapping, EditorView.decorations.of(hangings)];
