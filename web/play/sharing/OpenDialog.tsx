import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { explain, useText } from "../../shared/engine/catalogue";
import { askLong, randomSeed } from "../../shared/engine/client";
import type { ReadOptions } from "../../shared/engine/protocol";
import type { GameName } from "../../shared/engine/views";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog } from "../../shared/ui/Dialog";
import { Choice, Problem, Select } from "../../shared/ui/fields";
import { go } from "../../shared/ui/route";
import { GAMES } from "../desk";
import { showLinked } from "../start";
import { contentOf, FileButton, LARGEST_FILE_MB } from "./files";
import { ReadFields } from "./ReadFields";

interface Props {
  game?: GameName;
  /** What was dropped or pasted on the page; it is opened at once if it can be. */
  given?: File | string;
}

/** A pasted link stands for its fragment: a code, or an address such as `binero/8/medium/12`. */
function fragmentOf(source: File | string): string | undefined {
  return typeof source === "string"
    ? /^(?:https?|file):[^#\s]*#(.*)$/s.exec(source.trim())?.[1]
    : undefined;
}

/** Opens a code, a save or a puzzle file. Whatever goes wrong, the game in play is left alone. */
export function OpenDialog(props: Props): JSX.Element {
  const t = useText();
  const id = useId();
  const [game, setGame] = useState(props.game);
  const [source, setSource] = useState(props.given ?? "");
  const [options, setOptions] = useState<ReadOptions>({});
  const [choice, setChoice] = useState<{ puzzles: string[]; pick: number } | null>(null);
  // Shown once before playing, here, where the options that they name can be changed.
  const [warned, setWarned] = useState("");
  const [problem, setProblem] = useState("");

  const open = async (from: File | string, pick?: number): Promise<void> => {
    setProblem("");
    const fragment = fragmentOf(from);
    if (fragment?.includes("/")) {
      closeDialog();
      go(fragment);
      return;
    }
    const content = typeof from === "string" ? { text: fragment ?? from } : await contentOf(from);
    if (!content) {
      setProblem(t("page.open.unreadable", { megabytes: LARGEST_FILE_MB }));
      return;
    }
    try {
      const played = await askLong("open", {
        ...content,
        ...options,
        game,
        pick,
        seed: randomSeed(),
      });
      const odd = played.warnings?.join(" ") ?? "";
      if (played.puzzles.length > 1 && pick === undefined) {
        setChoice({ puzzles: played.puzzles, pick: 1 });
      } else if (odd !== "" && odd !== warned) {
        setWarned(odd);
      } else {
        showLinked(played, false);
      }
    } catch (error) {
      setProblem(explain(error));
    }
  };
  const change = (to: File | string): void => {
    setSource(to);
    setChoice(null);
    setWarned("");
  };
  const take = (given: File | string): void => {
    change(given);
    open(given);
  };
  useEffect(() => {
    if (props.given) {
      take(props.given);
    }
  }, [props.given]);

  return (
    <Dialog title={t("page.open")}>
      <div class="field">
        <label for={id}>{t("page.open.paste")}</label>
        <textarea
          id={id}
          data-first
          rows={4}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={typeof source === "string" ? source : ""}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </div>
      <FileButton
        text={typeof source === "string" ? t("page.open.pick") : source.name}
        onPick={take}
      />
      <Choice
        label={t("page.open.game")}
        value={game}
        options={GAMES.map((value) => ({ value, text: t(`page.short.${value}`) }))}
        onChange={(chosen) => {
          setGame(chosen);
          setProblem("");
        }}
      />
      {game && (
        <ReadFields
          game={game}
          unfolded={`${problem}${warned}`.includes("--")}
          options={options}
          onChange={setOptions}
        />
      )}
      {choice && (
        <Select
          label={t("page.open.several")}
          value={choice.pick}
          options={choice.puzzles.map((name, index) => ({
            value: index + 1,
            text: name || t("page.library.number", { number: index + 1 }),
          }))}
          onChange={(pick) => setChoice({ ...choice, pick })}
        />
      )}
      <Problem text={problem || warned} mild={!problem} />
      <Button kind="primary" disabled={source === ""} onClick={() => open(source, choice?.pick)}>
        {t("page.open.confirm")}
      </Button>
    </Dialog>
  );
}
