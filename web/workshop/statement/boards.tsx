// A fenced block that is opened with a game's name is drawn on that game's board.

import type { Tokens } from "marked";
import { type JSX, render } from "preact";
import { ILLUSTRATORS } from "../../games/workshop";
import type { Illustrator } from "../../shared/board/illustrator";
import { explain, translate as t } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Refusal, type Reply } from "../../shared/engine/protocol";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { ExampleBoard } from "./ExampleBoard";
import { type Example, exampleOf } from "./example";
import { PlayDialog } from "./PlayDialog";
import { Sentence } from "./Sentence";

/** The sanitiser would strip a board, so it is only shown its place. Undefined for other code. */
export function placeOfBoard({ lang = "", text }: Tokens.Code): string | undefined {
  const game = lang.trim().toLowerCase();
  return ILLUSTRATORS.has(game)
    ? `<figure data-game="${game}" data-source="${encodeURIComponent(text)}"></figure>`
    : undefined;
}

/** An example need not be a game: the engine may refuse it, or it may be over from the start. */
function gameOf({ sketch, mayBePlayed }: Example): Reply<"open"> | undefined {
  try {
    const opened = mayBePlayed && sketch.game ? ask("open", sketch.game) : undefined;
    return opened?.view.finished ? undefined : opened;
  } catch (error) {
    if (error instanceof Refusal) {
      return undefined;
    }
    throw error;
  }
}

function figureOf(illustrator: Illustrator, example: Example, opened?: Reply<"open">): JSX.Element {
  const { python, caption } = example;
  const longest = Math.max(...python.split("\n").map((line) => line.length));
  return (
    <>
      <div class="example-sides">
        {python && (
          <pre style={{ "--longest": longest }}>
            <code>{python}</code>
          </pre>
        )}
        <ExampleBoard example={example} label={t(illustrator.name)} />
      </div>
      {(caption || opened) && (
        <figcaption class="example-caption">
          <span>
            <Sentence text={caption} />
          </span>
          {opened && (
            <Button
              icon="play"
              onClick={() => showDialog(<PlayDialog {...{ illustrator, opened }} />)}
            >
              {t("workshop.play")}
            </Button>
          )}
        </figcaption>
      )}
    </>
  );
}

function faultOf(source: string, error: unknown): JSX.Element {
  const lines = source.split("\n").map((line, index) => `${`${index + 1}`.padStart(2)} | ${line}`);
  return (
    <>
      <p class="problem">{t("workshop.board.fault", { cause: explain(error) })}</p>
      <pre>{lines.join("\n")}</pre>
    </>
  );
}

export interface BadBoard {
  /** Among the boards of its text, from 1. */
  rank: number;
  cause: string;
}

/**
 * Draws each board in its place, and gives those that cannot be. With `mayPlay`, a grid offers its
 * game the first time that it shows.
 */
export function drawBoards(root: Element, mayPlay: boolean): BadBoard[] {
  const bad: BadBoard[] = [];
  const offered = new Set<string | undefined>();
  for (const [index, place] of root.querySelectorAll<HTMLElement>("figure[data-game]").entries()) {
    const illustrator = ILLUSTRATORS.get(place.dataset.game ?? "");
    if (!illustrator) {
      continue;
    }
    let source = "";
    try {
      source = decodeURIComponent(place.dataset.source ?? "");
      const example = exampleOf(illustrator, source);
      const game = mayPlay ? gameOf(example) : undefined;
      render(figureOf(illustrator, example, offered.has(game?.code) ? undefined : game), place);
      offered.add(game?.code);
    } catch (error) {
      render(faultOf(source, error), place);
      bad.push({ rank: index + 1, cause: explain(error) });
    }
  }
  return bad;
}
