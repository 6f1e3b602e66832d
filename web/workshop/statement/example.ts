// What a board's fenced block asks to be drawn.

import type { XY } from "../../shared/board/geometry";
import type { Convention, Illustrator, Sketch } from "../../shared/board/illustrator";
import { refusal } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import { isPair } from "../../shared/replay/stage";
import { faultIn, literalOf, type Notation, notationOf, type Setting, type Word } from "./notation";

export interface Example {
  sketch: Sketch;
  convention: Convention;
  path: XY[];
  marked: XY[];
  /** By row; empty where there is none. */
  numbers: string[][];
  /** The grid in Python, if it has a name there. */
  python: string;
  caption: string;
  mayBePlayed: boolean;
}

type Settings = Notation["settings"];

const COMMON: Word[] = ["path", "cells", "numbers", "axes", "origin", "play"];

function oneOf<T>(setting: Setting | undefined, values: T[], written: string): T | undefined {
  const found = setting && values.find((value) => value === tidy(literalOf(setting.text)));
  if (setting && found === undefined) {
    throw faultIn(setting, "workshop.board.choice", { values: written });
  }
  return found;
}

function tidy(value: unknown): unknown {
  return typeof value === "string" ? value.replace(/, */, ", ") : value;
}

function flagOf(setting: Setting | undefined): boolean | undefined {
  return oneOf(setting, [true, false], "True, False");
}

function conventionOf(settings: Settings, usual: Convention): Convention {
  const axes = oneOf<Convention["axes"]>(settings.get("axes"), ["i, j", "x, y"], '"i, j", "x, y"');
  const origin = oneOf<Convention["origin"]>(settings.get("origin"), [0, 1], "0, 1");
  return { axes: axes ?? usual.axes, origin: origin ?? usual.origin };
}

/** A position as the exercise writes it, which must lie on the board. In a list, it is an index. */
function cellAt(value: unknown, setting: Setting, { axes, origin }: Convention, board: Sketch): XY {
  const isIndex = board.isList && typeof value === "number";
  const pair = isIndex ? [value, origin] : value;
  if (!isPair(pair)) {
    throw faultIn(setting, "workshop.board.position", { axes });
  }
  const [first, second] = [pair[0] - origin, pair[1] - origin];
  const [x, y] = axes === "x, y" || isIndex ? [first, second] : [second, first];
  if (x < 0 || y < 0 || x >= board.columns || y >= board.rows) {
    const cell = isIndex ? String(value) : `(${pair.join(", ")})`;
    throw faultIn(setting, "workshop.board.outside", { cell, axes, origin });
  }
  return [x, y];
}

function cellsOf(setting: Setting | undefined, convention: Convention, board: Sketch): XY[] {
  if (!setting) {
    return [];
  }
  const value = literalOf(setting.text);
  if (typeof value === "string" && board.follow) {
    const cells = board.follow(value);
    if (!cells) {
      throw faultIn(setting, "workshop.board.moves");
    }
    return cells;
  }
  if (!Array.isArray(value) || (isPair(value) && !board.isList)) {
    throw faultIn(setting, "workshop.board.list", { axes: convention.axes });
  }
  return value.map((each) => cellAt(each, setting, convention, board));
}

function numbersOf(setting: Setting | undefined, { rows, columns, isList }: Sketch): string[][] {
  if (!setting) {
    return [];
  }
  const value = isList ? [literalOf(setting.text)] : literalOf(setting.text);
  const isRow = (row: unknown): row is unknown[] => Array.isArray(row) && row.length === columns;
  if (!Array.isArray(value) || value.length !== rows || !value.every(isRow)) {
    throw faultIn(setting, "workshop.board.numbers", { rows, columns });
  }
  return value.map((row) => row.map((each) => String(each ?? "")));
}

function openGrid(game: string, text: string, seed: number): Reply<"open"> {
  const opened = ask("open", { game, text, seed: String(seed) });
  if (opened.view.game !== game || opened.count > 1) {
    throw refusal("workshop.board.one_grid");
  }
  return opened;
}

/** Throws a `Refusal` that gives the line at fault. */
export function exampleOf(illustrator: Illustrator, source: string): Example {
  const { grid, isNamed, settings, caption } = notationOf(source, [
    ...COMMON,
    ...illustrator.words,
  ]);
  if (!grid.trim()) {
    throw refusal("workshop.board.no_grid");
  }
  const convention = conventionOf(settings, illustrator.convention);
  const written = {
    open: (seed = 0) => openGrid(illustrator.game, grid, seed),
    value: literalOf(grid),
    minimise: flagOf(settings.get("minimise")),
    isAnnotated: settings.has("path") || settings.has("cells") || settings.has("numbers"),
  };
  const bare = illustrator.sketch(written);
  const [start, exit] = [settings.get("start"), settings.get("exit")].map(
    (setting) => setting && cellAt(literalOf(setting.text), setting, convention, bare),
  );
  const sketch = start || exit ? illustrator.sketch({ ...written, start, exit }) : bare;
  return {
    sketch,
    convention,
    path: cellsOf(settings.get("path"), convention, sketch),
    marked: cellsOf(settings.get("cells"), convention, sketch),
    numbers: numbersOf(settings.get("numbers"), sketch),
    python: isNamed ? grid.trim() : "",
    caption,
    mayBePlayed: flagOf(settings.get("play")) ?? true,
  };
}
