// What a checker reads, and what a solver writes and takes back.

import { translate as t } from "../../../shared/engine/catalogue";
import {
  type Change,
  changesOf,
  latest,
  type Recording,
  readsOf,
} from "../../../shared/replay/recording";
import { type Film, momentsOf } from "../../../shared/replay/stage";
import { classes } from "../../../shared/ui/Button";
import { type Cells, type Look, Picture } from "./Picture";

export interface Position {
  clues: Cells;
  cells: Cells;
}

function at(changes: Change[], step: number): Map<string, Change> {
  return latest(changes.filter((change) => change.step === step));
}

function checker({ clues, cells }: Position, recording: Recording): Film {
  const reads = readsOf(recording, 0);
  return {
    name: recording.layers[0]?.name ?? "",
    moments: momentsOf(reads),
    show(step) {
      const [read, now] = [latest(reads, step), at(reads, step)];
      const look = (row: number, column: number): Look => ({
        digit: cells[row]?.[column] ?? "",
        clue: !!clues[row]?.[column],
        marks: classes(
          !read.has(`${row},${column}`) && "unread",
          now.has(`${row},${column}`) && "reading",
        ),
      });
      const words = [
        t("workshop.replay.binero.read", { count: read.size, total: cells.flat().length }),
      ];
      return { board: <Picture cells={cells} look={look} />, words };
    },
  };
}

/** The changes of a layer that put a digit in a cell or take it out. */
function movesOf(cells: Cells, changes: Change[]): (Change & { before: string })[] {
  const grid = cells.map((row) => [...row]);
  return changes.flatMap((change) => {
    const [row, column] = [grid[change.pair[0]], change.pair[1]];
    const before = row?.[column];
    if (!row || before === undefined || change.value === null || change.value === before) {
      return [];
    }
    row[column] = change.value;
    return [{ ...change, before }];
  });
}

function solver({ clues, cells }: Position, recording: Recording, layer: number): Film {
  const moves = movesOf(cells, changesOf(recording, layer));
  const reads = [...readsOf(recording, 0), ...readsOf(recording, layer)];
  return {
    name: recording.layers[layer]?.name ?? "",
    moments: momentsOf(moves),
    show(step) {
      const played = moves.filter((move) => move.step <= step);
      const [state, reading, last] = [latest(played), at(reads, step), played.at(-1)];
      const look = (row: number, column: number): Look => {
        const key = `${row},${column}`;
        const digit = state.get(key)?.value ?? cells[row]?.[column] ?? "";
        const isLast = key === String(last?.pair);
        return {
          digit,
          clue: digit !== "" && digit === clues[row]?.[column],
          marks: classes(reading.has(key) && "reading", isLast && (digit ? "target" : "mistake")),
          erased: isLast ? last?.before : undefined,
        };
      };
      const written = played.filter(({ value }) => value !== "").length;
      const erased = played.filter(({ before }) => before !== "").length;
      const words = [t("workshop.replay.binero.written", { written, erased })];
      return { board: <Picture cells={cells} look={look} />, words };
    },
  };
}

/** True for the grid itself, and for a copy that still has its digits at the end: not a transpose. */
function isSameGrid(cells: Cells, recording: Recording, layer: number): boolean {
  const end = latest(changesOf(recording, layer));
  const keeps = (digit: string, row: number, column: number): boolean =>
    digit === "" ? end.has(`${row},${column}`) : end.get(`${row},${column}`)?.value === digit;
  return (
    layer === 0 ||
    cells.every((line, row) => line.every((digit, column) => keeps(digit, row, column)))
  );
}

export function filmsOf(position: Position, recording: Recording): Film[] {
  const solvers = recording.layers
    .flatMap(({ shape }, layer) =>
      shape === "table" && isSameGrid(position.cells, recording, layer)
        ? [solver(position, recording, layer)]
        : [],
    )
    .filter(({ moments }) => moments.length > 0)
    .sort((a, b) => b.moments.length - a.moments.length);
  return [...solvers, { ...checker(position, recording), name: t("workshop.replay.reads") }];
}
