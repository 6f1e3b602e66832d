import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reporting, translate, useText } from "../../shared/engine/catalogue";
import { askLong, randomSeed } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import { Keeper } from "../../shared/storage/kept";
import { shelf } from "../../shared/storage/RecentDialog";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { Problem, Select, TextField } from "../../shared/ui/fields";
import { go, route } from "../../shared/ui/route";
import { GameChoice, ModeChoice } from "../choosing/CategoryFields";
import { importData } from "../data/playerData";
import { findDesk, isUntouched } from "../desk/desk";
import { modesArePuzzles, showLinked } from "../desk/start";
import type { FieldsProps } from "../game";
import type { Played, ReadOptions } from "../protocol";
import { addressIn, resolve, screenAt } from "./address";
import { contentOf, FileButton } from "./files";

/** A longer text was copied from a file, and would crowd the rest out of the browser's storage. */
const LONGEST_KEPT = 100_000;

/** Text that was typed or pasted here, until it has become a game with nothing left over. */
const pasted = new Keeper("pasted", ({ text }) => (typeof text === "string" ? { text } : null));

export const pastedShelf = shelf(pasted, {
  describe: ({ text }) => ({ title: translate("page.recent.pasted"), detail: text.slice(0, 40) }),
  show: ({ text }) => showDialog(<OpenDialog given={text} />),
});

/** Loads a puzzle in the screen that is shown if that one works on such puzzles, or else plays it. */
function deliver(found: Played | string): void {
  const here = screenAt(route.value[0]);
  closeDialog();
  if (typeof found === "string") {
    go(found);
  } else if (here?.game.name === found.view.game && isUntouched(found)) {
    go(`${here.screen.route}/${found.code}`);
  } else {
    showLinked(found, false);
  }
}

type Listing = Pick<Reply<"open">, "puzzles" | "count" | "picked">;

/** One of a file's puzzles: by its name, or by its number if there are too many to list. */
function PuzzleChoice({ options: listing, onChange }: FieldsProps<Listing>): JSX.Element {
  const t = useText();
  const { puzzles, count, picked } = listing;
  if (count > puzzles.length) {
    return (
      <label class="field">
        {t("page.open.number", { count })}
        <input
          type="number"
          min={1}
          max={count}
          value={picked || ""}
          onInput={(event) => onChange({ ...listing, picked: Number(event.currentTarget.value) })}
        />
      </label>
    );
  }
  return (
    <Select
      label={t("page.open.several")}
      value={picked}
      options={puzzles.map((name, index) => ({
        value: index + 1,
        text: name || t("page.library.number", { number: index + 1 }),
      }))}
      onChange={(picked) => onChange({ ...listing, picked })}
    />
  );
}

/** A picture of the puzzle as it was read. */
function Preview({ played }: { played: Played }): JSX.Element | null {
  const t = useText();
  const { game, width, height } = played.view;
  const Picture = findDesk(game)?.game.Preview;
  const [across, down] = [width * 100, height * 100];
  return Picture ? (
    <svg
      class="preview"
      role="img"
      aria-label={t("page.open.preview", { rows: height, columns: width })}
      viewBox={`-10 -10 ${across + 20} ${down + 20}`}
    >
      <rect width={across} height={down} fill="none" stroke="currentColor" stroke-width="12" />
      <Picture played={played} />
    </svg>
  ) : null;
}

interface Props {
  game?: string;
  /** What was dropped or pasted on the page; it is opened at once if it can be. */
  given?: File | string;
}

/** Opens an address, a code, a save, a puzzle file or a player's data. A failure changes nothing. */
export function OpenDialog(props: Props): JSX.Element {
  const t = useText();
  const [game, setGame] = useState(props.game);
  const [source, setSource] = useState<File | string>("");
  const [options, setOptions] = useState<ReadOptions>({});
  const [listing, setListing] = useState<Listing | null>(null);
  // Shown once before playing, here, where the options that they name can be changed.
  const [warned, setWarned] = useState("");
  const [problem, setProblem] = useState("");

  const [preview, setPreview] = useState<Played | null>(null);
  // What a file leaves open is drawn once, so that the game is the one that was shown.
  const [seed] = useState(randomSeed);
  const reviews = useRef(0);

  const read = async (
    from: File | string,
    pick?: number,
    asked = options,
  ): Promise<Reply<"open">> => {
    const content = typeof from === "string" ? { text: from } : await contentOf(from);
    return askLong("open", { ...content, ...asked, game, pick, seed });
  };
  /** Once a file has raised a doubt, each change of the controls shows what it makes of it. */
  const review = (asked: ReadOptions, pick = listing?.picked): void => {
    setOptions(asked);
    if (!preview && !problem) {
      return;
    }
    const turn = ++reviews.current;
    const show = (found: Reply<"open"> | null, fault: string): void => {
      if (turn === reviews.current) {
        setPreview(found);
        setWarned(found?.warnings.join(" ") ?? "");
        setProblem(fault);
      }
    };
    reporting(
      async () => show(await read(source, pick, asked), ""),
      (fault) => show(null, fault),
    );
  };
  const open = async (from: File | string, pick?: number): Promise<void> => {
    setProblem("");
    const typed = pasted.held.value?.data.text === from ? pasted.held.value : null;
    if (await importData(from)) {
      pasted.forget(typed);
      return;
    }
    const address = typeof from === "string" && addressIn(from);
    const found = address ? resolve(address) : await read(from, pick);
    const {
      warnings = [],
      puzzles = [],
      count = 1,
      picked = 1,
    } = typeof found === "string" ? {} : found;
    const odd = warnings.join(" ");
    setWarned(odd);
    setPreview(odd === "" || typeof found === "string" ? null : found);
    if (count > 1 && pick === undefined) {
      setListing({ puzzles, count, picked });
    } else if (odd === "" || odd === warned) {
      pasted.forget(count === 1 && odd === "" ? typed : null);
      deliver(found);
    }
  };
  const change = (to: File | string, typing = false): void => {
    if (typeof to === "string" && to.trim() !== "" && to.length <= LONGEST_KEPT) {
      const goesOn = typing && pasted.held.value?.data.text === source;
      pasted[goesOn ? "change" : "begin"]({ text: to });
    }
    setSource(to);
    setListing(null);
    setPreview(null);
    setWarned("");
  };
  const take = (given: File | string): void => {
    change(given);
    reporting(() => open(given), setProblem);
  };
  useLayoutEffect(() => {
    if (props.given) {
      take(props.given);
    }
  }, [props.given]);

  const { modes, ReadFields } = findDesk(game)?.game ?? {};
  return (
    <Dialog wide title={t("page.open")}>
      <TextField
        first
        label={t("page.open.paste")}
        value={typeof source === "string" ? source : ""}
        onChange={change}
      />
      <FileButton
        text={typeof source === "string" ? t("page.open.pick") : source.name}
        onPick={take}
      />
      <GameChoice
        label={t("page.open.game")}
        value={game}
        onChange={(chosen) => {
          setGame(chosen);
          setOptions({});
          setPreview(null);
          setProblem("");
        }}
      />
      <ModeChoice
        modes={modesArePuzzles(game) ? undefined : modes}
        value={options.mode}
        onChange={(mode) => setOptions({ ...options, mode })}
      />
      {ReadFields && <ReadFields doubt={problem + warned} options={options} onChange={review} />}
      {listing && (
        <PuzzleChoice
          options={listing}
          onChange={(changed) => {
            setListing(changed);
            review(options, changed.picked);
          }}
        />
      )}
      {preview && <Preview played={preview} />}
      <Problem text={problem || warned} mild={!problem} />
      <Button
        kind="primary"
        disabled={source === ""}
        onClick={() => reporting(() => open(source, listing?.picked), setProblem)}
      >
        {t("page.open.confirm")}
      </Button>
    </Dialog>
  );
}
