// A pupil's table as it fills, or the calls of a recursion; then the path, against the best.

import type { RowColumn } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { changesOf, latest, type Recording, readsOf } from "../../../shared/replay/recording";
import { type Film, momentsOf } from "../../../shared/replay/stage";
import { classes } from "../../../shared/ui/Button";
import { type Look, Picture } from "./Picture";
import { fillsOf, firstWrong, type Table, tableOf } from "./tables";

/** A grid, with what the engine knows of it. */
export interface Hunt {
  grid: number[][];
  /** C(i,j), by row and column from 0. */
  truth: number[][];
  best: number;
  path: RowColumn[];
}

interface Drawn {
  name: string;
  moments: number[];
  at(step: number): { look(row: number, column: number): Look; words: string[] };
}

function filling(hunt: Hunt, recording: Recording, layer: number, table: Table): Drawn {
  const fills = fillsOf(table, hunt.truth, recording);
  // C(1,1) is a base case, which a table need not hold.
  const total = hunt.grid.flat().length - Number(!latest(table.changes).has("0,0"));
  const reads = recording.layers[layer]?.shape === "row" ? [] : readsOf(recording, layer);
  const wrong = firstWrong(table, hunt.truth, !!recording.result && !recording.cut);
  return {
    name: recording.layers[layer]?.name ?? "",
    moments: momentsOf(table.changes.filter(({ assigned }) => assigned)),
    at(step) {
      const [values, filled] = [latest(table.changes, step), latest(fills, step)];
      const reading = latest(reads.filter((read) => read.step === step));
      const newest = fills.filter((fill) => fill.step <= step).at(-1);
      const isWrong = wrong !== undefined && wrong.step <= step;
      const look = (row: number, column: number): Look => {
        const key = `${row},${column}`;
        const marks = classes(
          filled.has(key) ? "reached-cell" : "blank",
          key === String(newest?.pair) && newest?.step === step && "newest",
          reading.has(`${row + table.offset},${column + table.offset}`) && "reading",
          isWrong && key === String(wrong.pair) && "faulty",
        );
        return { text: values.get(key)?.value ?? undefined, marks };
      };
      const words = [t("workshop.replay.cheese.filled", { count: filled.size, total })];
      if (isWrong) {
        const [row, column] = wrong.pair;
        const right = hunt.truth[row]?.[column] ?? 0;
        words.unshift(
          t("workshop.replay.cheese.wrong", {
            i: row + 1,
            j: column + 1,
            right,
            got: wrong.value ?? "",
          }),
        );
      }
      return {
        look,
        words: table.isBackwards ? [...words, t("workshop.replay.cheese.backwards")] : words,
      };
    },
  };
}

function recursion({ grid }: Hunt, recording: Recording, layer: number): Drawn {
  const calls = changesOf(recording, layer);
  // The first call is on one of the two ends, which tells how the cells are numbered.
  const offset = ["1,1", `${grid.length},${grid[0]?.length}`].includes(String(calls[0]?.pair))
    ? 1
    : 0;
  const most = calls.reduce((largest, { value }) => Math.max(largest, Number(value)), 2);
  return {
    name: recording.layers[layer]?.name ?? "",
    moments: momentsOf(calls),
    at(step) {
      const made = calls.filter((call) => call.step <= step);
      const counts = latest(made);
      const look = (row: number, column: number): Look => {
        const key = `${row + offset},${column + offset}`;
        const text = counts.get(key)?.value ?? undefined;
        const marks = classes(
          text && "reached-cell",
          key === String(made.at(-1)?.pair) && "newest",
        );
        return { text, marks, heat: Math.log(Number(text ?? 1)) / Math.log(most) };
      };
      const worst = Math.max(0, ...[...counts.values()].map(({ value }) => Number(value)));
      return { look, words: [t("workshop.replay.cheese.calls", { count: made.length, worst })] };
    },
  };
}

function reading(recording: Recording): Drawn {
  const reads = readsOf(recording, 0);
  return {
    name: t("workshop.replay.reads"),
    moments: momentsOf(reads),
    at(step) {
      const read = latest(reads, step);
      const look = (row: number, column: number): Look => {
        const when = read.get(`${row},${column}`)?.step;
        return { marks: classes(when !== undefined && "reached-cell", when === step && "reading") };
      };
      return { look, words: [] };
    },
  };
}

function filmOf({ grid, best, path }: Hunt, { result }: Recording, drawn: Drawn): Film {
  const followed = ask("cheese.path", {
    grid: JSON.stringify(grid),
    got: JSON.stringify(result?.data ?? null),
  });
  // Lists of two numbers that lead nowhere are rather the rows of a table. Tuples are positions.
  const isPath = followed.eaten !== undefined || /^[[(]\(/.test(result?.source ?? "");
  const { path: got, eaten, fault }: typeof followed = isPath ? followed : {};
  const ending =
    eaten === undefined
      ? [fault ?? [], t("workshop.replay.cheese.best", { best })].flat()
      : [t("workshop.replay.cheese.path", { eaten, best })];
  return {
    ...drawn,
    show(step, isEnd) {
      const { look, words } = drawn.at(step);
      return isEnd && result
        ? {
            board: <Picture grid={grid} look={look} got={got} best={path} />,
            words: [...ending, ...words],
          }
        : { board: <Picture grid={grid} look={look} />, words };
    },
  };
}

export function filmsOf(hunt: Hunt, recording: Recording): Film[] {
  const layers = recording.layers.map(({ shape }, layer) => ({ shape, layer }));
  const tables = layers
    .filter(({ shape }) => shape === "table" || shape === "keys" || shape === "row")
    .map(({ shape, layer }) => {
      // The grid itself is a table only where it is written over.
      const changes = changesOf(recording, layer).filter(({ assigned }) => assigned || layer > 0);
      return { shape, layer, table: tableOf(changes, shape, hunt.truth) };
    })
    // A few numbers gathered for `max` are no row of the table.
    .filter(
      ({ shape, table }) =>
        shape !== "row" ||
        table.changes.some(({ pair }) => pair[1] === (hunt.grid[0]?.length ?? 0) - 1),
    )
    .map(({ layer, table }) => ({
      ...filling(hunt, recording, layer, table),
      agreement: table.agreement,
    }))
    .filter(({ moments }) => moments.length > 1)
    .sort((a, b) => b.agreement - a.agreement || b.moments.length - a.moments.length);
  const recursions = layers
    .filter(({ shape }) => shape === "calls")
    .map(({ layer }) => recursion(hunt, recording, layer))
    .filter(({ moments }) => moments.length > 1)
    .sort((a, b) => b.moments.length - a.moments.length);
  return [...tables, ...recursions, reading(recording)].map((drawn) =>
    filmOf(hunt, recording, drawn),
  );
}
