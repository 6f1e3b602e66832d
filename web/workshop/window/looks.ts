// From a widget's view to its style and its name.

import type { CSSProperties } from "preact";
import { translate } from "../../shared/engine/catalogue";
import type { Font, Pair, View } from "./protocol";
import type { Screen } from "./screen";

export interface Props {
  screen: Screen;
  number: number;
  view: View;
}

/** Texts were measured in DejaVu, to which these are close. */
const FAMILIES = {
  sans: '"DejaVu Sans", Verdana, sans-serif',
  serif: '"DejaVu Serif", Georgia, serif',
  mono: '"DejaVu Sans Mono", "Courier New", monospace',
};
const BORDERS: Record<string, string> = {
  raised: "outset",
  sunken: "inset",
  groove: "groove",
  ridge: "ridge",
  solid: "solid",
};

export const px = (length = 0): string => `${Number(length)}px`;

export function cssFont({ family, shape, size, line, bold, italic }: Font): string {
  const own = family.replace(/[^\p{L}\d ]/gu, "");
  const style = `${italic ? "italic " : ""}${bold ? 700 : 400}`;
  return `${style} ${size}px/${line}px "${own}", ${FAMILIES[shape]}`;
}

/** Where an anchor lies across and down: 0, a half or 1. */
export function anchorShares(anchor = ""): Pair {
  const sides = anchor === "center" ? "" : anchor;
  const share = (start: string, end: string): number =>
    sides.includes(start) ? 0 : sides.includes(end) ? 1 : 0.5;
  return [share("w", "e"), share("n", "s")];
}

export function boxStyle(view: View): CSSProperties {
  const [left, top, width, height] = view.box.map(px);
  const isPushed = view.selected && !view.indicator;
  const border = BORDERS[isPushed ? "sunken" : view.relief];
  return {
    ...{ left, top, width, height },
    backgroundColor: view.background,
    color: view.foreground,
    font: cssFont(view.font),
    textDecoration: view.font.underline ? "underline" : undefined,
    textAlign: view.justify,
    "--ring": px(view.ring),
    "--ring-colour": view.ringColour || "transparent",
    "--border": `${px(view.border)} ${border ?? "none"} ${border === "solid" ? "#000" : "#c8c8c8"}`,
    "--inset": px(view.ring + view.border),
  };
}

/** What a screen reader calls a widget that shows `words`. In a grid, a short name gets its place. */
export function nameOf(view: View, words: string, unnamed: string): string {
  const [row = 0, column = 0] = view.cell ?? [];
  const place = translate("workshop.window.cell", { row: row + 1, column: column + 1 });
  const name = words.trim() || unnamed;
  return view.cell && words.trim().length < 3 ? `${name}, ${place}` : name;
}

/** The buttons of a message box, by Tk's names. */
export function buttonWords(): Record<string, string> {
  return {
    yes: translate("workshop.window.yes"),
    no: translate("workshop.window.no"),
    cancel: translate("workshop.window.cancel"),
    retry: translate("workshop.window.retry"),
    abort: translate("workshop.window.abort"),
    ignore: translate("workshop.window.ignore"),
  };
}
