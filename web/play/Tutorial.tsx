import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Header } from "../app/Header";
import { cellName } from "../games/binero/BineroBoard";
import { translate as t, useText } from "../shared/engine/catalogue";
import { ask } from "../shared/engine/client";
import type { BineroHint, BineroView, GameName, MazeMode, View } from "../shared/engine/views";
import { changeSettings } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { go } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { Play } from "./Play";
import { Session } from "./session";
import { reporting } from "./start";

/** How long a wrong digit may be on its way to the right one before the engine comments on it. */
const SECOND_TAP_MS = 1500;

const TINY_MAZE = JSON.stringify({
  walls: [
    ["1010", "0110", "1110"],
    ["1001", "0001", "0101"],
  ],
  start: [0, 0],
  exit: [2, 0],
});

/** The puzzles of each tutorial, in order. */
const PUZZLES: Record<GameName, { text: string; mode?: MazeMode }[]> = {
  binero: [{ text: "1100\n0..1\n.011\n1..." }],
  maze: [
    { text: TINY_MAZE, mode: "stars" },
    { text: TINY_MAZE, mode: "exit" },
  ],
  cheese: [{ text: ".F..\n....\nF...\nFFF." }],
};

const RULE_OF: Record<string, string> = {
  pair: "page.rule.triple",
  gap: "page.rule.triple",
  count: "page.rule.balance",
  line: "page.rule.balance",
  duplicate: "page.rule.duplicate",
};

function digitAt({ rows }: BineroView, { row, column }: BineroHint): string | undefined {
  return rows[row - 1]?.[column - 1];
}

/** True if the step's cell has had the first of the two taps that write its 1. */
function isHalfDone(view: BineroView, step: BineroHint): boolean {
  return step.value === 1 && step.technique !== "mistake" && digitAt(view, step) === "0";
}

function instruction(view: BineroView, step: BineroHint): string {
  const cell = cellName([step.column - 1, step.row - 1]);
  return isHalfDone(view, step)
    ? t("page.coach.tap_again", { cell })
    : `${step.text} ${t("page.coach.tap", { cell, value: step.value })}`;
}

/** A heading and a sentence for this moment of the tutorial. */
function advice(view: View, step: BineroHint | undefined): [string, string] {
  if (view.game === "binero") {
    if (view.finished) {
      return [t("page.end.binero"), t("page.coach.binero_done")];
    }

    const rule = RULE_OF[step?.technique ?? ""] ?? "page.coach.binero";
    return [t(rule), step ? instruction(view, step) : ""];
  }
  if (view.game === "maze") {
    const moment = view.hits > 0 ? "hit" : "start";
    return [
      t(`page.coach.${view.mode}`),
      t(`page.coach.${view.mode}_${view.finished ? "done" : moment}`),
    ];
  }
  const ending = view.review?.perfect ? "page.coach.cheese_perfect" : "page.coach.cheese_trapped";
  return [t("page.coach.cheese"), t(view.finished ? ending : "page.coach.cheese_start")];
}

function Coach({ session }: { session: Session }): JSX.Element {
  const { view, hint } = useStore(session.played);
  const step = useRef<BineroHint | undefined>(undefined);
  step.current = (hint as BineroHint | undefined) ?? step.current;
  useEffect(() => {
    if (view.game !== "binero" || view.finished || hint) {
      return;
    }
    const last = step.current;
    if (last && isHalfDone(view, last)) {
      return;
    }
    const followed = !last || digitAt(view, last) === String(last.value);
    const timer = setTimeout(() => session.move("hint"), followed ? 0 : SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [view]);
  const [heading, text] = advice(view, step.current);
  return (
    <>
      <h2 class="advice">{heading}</h2>
      <p>{text}</p>
    </>
  );
}

/** A first minute of play on tiny puzzles, which are neither saved nor recorded. */
export function Tutorial({ game }: { game: GameName }): JSX.Element {
  useText();
  const [chapter, setChapter] = useState(0);
  const [session, setSession] = useState<Session | null>(null);
  const last = chapter === PUZZLES[game].length - 1;
  useEffect(() => {
    const puzzle = PUZZLES[game][chapter] as { text: string };
    reporting(
      ask("open", { ...puzzle, game, seed: "1" }).then((played) => setSession(new Session(played))),
    );
  }, [game, chapter]);
  const leave = (): void => {
    changeSettings({ [`taught_${game}`]: true });
    go(game, true);
  };
  const next = (
    <Button kind="primary" icon="right" onClick={last ? leave : () => setChapter(chapter + 1)}>
      {t(last ? "page.coach.play" : "page.continue")}
    </Button>
  );
  return (
    <>
      <Header title={t(`page.name.${game}`)} detail={t("page.learn")}>
        <Button class="skip" onClick={leave}>
          {t("page.coach.skip")}
        </Button>
      </Header>
      {session && (
        <Play key={session.id} session={session} coach={<Coach session={session} />} next={next} />
      )}
    </>
  );
}
