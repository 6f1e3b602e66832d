import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { useStore } from "../../../shared/ui/store";
import { started } from "../../python/sandbox";
import { ErrorCard, isInFile, PlaceLink } from "../ErrorCard";
import type { Code } from "../useCode";
import { Prompt } from "./Prompt";
import type { Block, Session } from "./session";
import "./console.css";

/** After this long, a program is said to be still running. */
const PATIENCE_MS = 2000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and cursor moves
const ESCAPES = /\x1b\[[\d;?]*[a-z]/gi;

function BlockView({ block, code }: { block: Block; code: Code }): JSX.Element {
  const t = useText();
  if ("output" in block) {
    return <samp>{block.output.replace(ESCAPES, "")}</samp>;
  }
  if ("typed" in block) {
    const text = block.isCommand ? `>>> ${block.typed.replaceAll("\n", "\n... ")}` : block.typed;
    return <kbd class={block.isCommand ? "command" : undefined}>{`${text}\n`}</kbd>;
  }
  if ("error" in block) {
    return <ErrorCard error={block.error} code={code} />;
  }
  if ("failure" in block) {
    return <p class="problem">{block.failure}</p>;
  }
  return (
    <p class={block.isFault ? "problem mild" : "note"}>
      {t(block.note, block.values)} {block.place && <PlaceLink place={block.place} code={code} />}
    </p>
  );
}

function StillRunning({ session }: { session: Session }): JSX.Element | null {
  const t = useText();
  const place = useStore(session.place);
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLong && place ? (
    <p class="problem mild">{t("workshop.console.running", { line: place.line })}</p>
  ) : null;
}

export function Console({ session, code }: { session: Session; code: Code }): JSX.Element {
  const t = useText();
  const blocks = useStore(session.blocks);
  const status = useStore(session.status);
  const isReady = useStore(started);
  const log = useRef<HTMLDivElement>(null);
  const last = blocks.at(-1);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [blocks]);
  useEffect(() => {
    const mark = (all: Block[]): void => {
      const block = all.at(-1) ?? { output: "" };
      const place =
        "error" in block
          ? block.error.calls.filter(isInFile).at(-1)
          : "isFault" in block && block.isFault && block.place;
      if (place) {
        code.point(place, "faulty");
      }
    };
    return session.blocks.subscribe(mark);
  }, []);
  return (
    <div class="console">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <div ref={log} class="log" role="log" tabIndex={0} aria-label={t("workshop.console.output")}>
        {!last && status === "idle" && <p class="note">{t("workshop.console.about")}</p>}
        {blocks.map((block, rank) => (
          <BlockView key={rank} block={block} code={code} />
        ))}
        {status === "running" && !isReady && <p class="note">{t("workshop.starting")}</p>}
      </div>
      {status === "running" && isReady && <StillRunning session={session} />}
      <Prompt session={session} code={code} />
    </div>
  );
}
