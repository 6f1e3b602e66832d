// What *Open* shows of a maze's file, and the controls that settle how it is read.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FieldsProps } from "../../play/game";
import type { ReadOptions } from "../../play/protocol";
import { optionsOf, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { WordField } from "../../shared/ui/fields";
import { WallLines } from "./board/layers";
import { Landmarks } from "./board/MazeBoard";
import type { Walls } from "./board/view";
import type { MazePlayed } from "./protocol";

const ROLES = {
  wall: "page.read.wall",
  floor: "page.read.floor",
  start_mark: "page.read.start_mark",
  exit_mark: "page.read.exit_mark",
} as const;

export function ReadFields({
  doubt,
  options,
  onChange,
}: FieldsProps<ReadOptions> & { doubt: string }): JSX.Element {
  const t = useText();
  const roles = optionsOf(ROLES);
  const inUse = roles.some(({ value }) => options[value] !== undefined);
  return (
    <details open={inUse || doubt.includes(t("page.read.symbols")) || undefined}>
      <summary>{t("page.read.symbols")}</summary>
      <div class="fields">
        {roles.map(({ value: role, text }) => (
          <WordField
            key={role}
            label={text}
            placeholder={t("page.read.guess")}
            value={options[role]}
            onChange={(symbols) => onChange({ ...options, [role]: symbols })}
          />
        ))}
      </div>
    </details>
  );
}

/** The cells that have all four walls, as one path. */
function solidCells(walls: Walls): string {
  const square = (x: number, y: number): string => `M${x * 100} ${y * 100}h100v100h-100z`;
  return walls
    .flatMap((row, y) => row.map((sides, x) => (sides === "1111" ? square(x, y) : "")))
    .join("");
}

export function Preview({ played: { code, view } }: { played: MazePlayed }): JSX.Element {
  const { walls, exit } = useMemo(() => ask("maze.edit", { code }).draft, [code]);
  return (
    <g fill="none">
      <path d={solidCells(walls)} fill="currentColor" />
      <WallLines walls={walls} />
      <Landmarks start={view.start} exits={view.exits.length > 0 ? view.exits : [exit]} />
    </g>
  );
}
