import type { ComponentChildren, JSX } from "preact";
import type { SentenceKey } from "../shared/engine/sentences";
import type { Shelf } from "../shared/storage/RecentDialog";
import type { IconName } from "../shared/ui/Icon";
import type { Scoring } from "./desk/scoring";
import type { Session } from "./desk/session";
import type { Category, NewOptions, Played, ReadOptions } from "./protocol";

/** What a game's own component is given, by the game's screen or by its tutorial. */
export interface PlayProps<P> {
  session: Session;
  played: P;
  /** The clock, among the counters. */
  clock?: ComponentChildren;
  /** In the tutorial, advice takes the place of the usual note. */
  coached?: boolean;
  /** The main button once the game is finished. */
  next: ComponentChildren;
}

export interface FieldsProps<Options> {
  options: Options;
  onChange(options: Options): void;
}

/** A screen that works on the game's puzzles, at `#ROUTE` or `#ROUTE/CODE/…`. */
export interface Screen {
  route: string;
  icon: IconName;
  /** Its name on the start screen, and in the game's menu. */
  title: SentenceKey;
  short: SentenceKey;
  Show(props: { parts: string[] }): JSX.Element | null;
}

type Chapter = ReadOptions & { text: string };

/** All that the page knows of a game. */
export interface Game<P = Played> extends Scoring<P> {
  sentences: Record<"title" | "name" | "short" | "pitch" | "keys" | "next" | "result", SentenceKey>;
  /** What a new player starts with. */
  first: Omit<Category, "game">;
  /** Each, with its name, has results of its own. The usual one may be "", which is never shown. */
  modes?: Record<string, SentenceKey>;
  /** The tutorial's puzzles, as the text of a file. */
  tutorial: Chapter[];
  /** Those of the modes that are taught apart. */
  modeTutorials?: Record<string, Chapter[]>;
  /** For the start screen, on a board of 6 cells by 4. */
  picture: JSX.Element;
  /** The board, the note and the tools. */
  Play(props: PlayProps<P>): JSX.Element;

  /** More options for *New*, more ways to start under them, and options for *Open*. */
  NewFields?(props: FieldsProps<NewOptions>): JSX.Element | null;
  Starters?(props: { category: Category }): JSX.Element | null;
  ReadFields?(props: FieldsProps<ReadOptions> & { doubt: string }): JSX.Element;
  /** What *Open* made of a file, in cells of 100 units, when it had something to say of it. */
  Preview?(props: { played: P }): JSX.Element;
  /** The top of the menu. */
  MenuFields?(props: { session: Session }): JSX.Element;
  screens?: Screen[];
  /** What its screens keep, for *Recent*. */
  shelves?: Shelf[];
}
