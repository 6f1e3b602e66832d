import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { reporting, translate, useText } from "../../shared/engine/catalogue";
import { askLong } from "../../shared/engine/client";
import { shelf } from "../../shared/storage/RecentDialog";
import { Button } from "../../shared/ui/Button";
import { Dialog, showDialog } from "../../shared/ui/Dialog";
import { Choice, Problem, Select } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { desks } from "../desk/desk";
import { JobFields, type JobProps } from "./JobFields";
import {
  deal,
  documentsOf,
  edited,
  jobs,
  newJob,
  newSeed,
  type PrintJob,
  withPuzzles,
} from "./jobs";
import { describeJob, KeyForm, printHtml } from "./KeyForm";

export const printShelf = shelf(jobs, {
  describe: (job) => ({
    title: job.printed
      ? translate("page.recent.sheets", { seed: job.seed })
      : translate("page.recent.unprinted"),
    detail: describeJob(job),
  }),
  show: ({ printed }) => showDialog(<PrintDialog toKey={printed} />),
});

interface PaperProps {
  paper: PrintJob["paper"];
  onChange(paper: PrintJob["paper"]): void;
}

function PaperField({ paper, onChange }: PaperProps): JSX.Element {
  return (
    <Select<PrintJob["paper"]>
      label={useText()("page.print.paper")}
      value={paper}
      options={[
        { value: "a4", text: "A4" },
        { value: "letter", text: "Letter" },
      ]}
      onChange={onChange}
    />
  );
}

interface ButtonsProps {
  onSheets(): void;
  onKey(): void;
}

function Buttons({ onSheets, onKey }: ButtonsProps): JSX.Element {
  const t = useText();
  return (
    <div class="tool-row wide">
      <Button kind="primary" icon="print" onClick={onSheets}>
        {t("page.print.sheets")}
      </Button>
      <Button icon="print" onClick={onKey}>
        {t("page.print.answers")}
      </Button>
    </div>
  );
}

function OnePuzzle({ game, code }: { game: string; code: string }): JSX.Element {
  const [paper, setPaper] = useState(jobs.held.value?.data.paper ?? "a4");
  const [problem, setProblem] = useState("");
  const print = async (part: "sheets" | "answers"): Promise<void> => {
    setProblem("");
    printHtml((await askLong("print", { game, codes: [code], per_page: 1, paper }))[part]);
  };
  return (
    <>
      <PaperField paper={paper} onChange={setPaper} />
      <Problem text={problem} />
      <Buttons
        onSheets={() => reporting(() => print("sheets"), setProblem)}
        onKey={() => reporting(() => print("answers"), setProblem)}
      />
    </>
  );
}

/** The job that this tab holds. As long as a printed one is not changed, it prints the same sheets. */
function NewPuzzles({ game, onKey }: { game: string; onKey(): void }): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState("");
  const [first] = useState(() => newJob(game));
  const held = useStore(jobs.held);
  const job = held?.data ?? first;
  const change: JobProps["onChange"] = (changed, apart) =>
    jobs[job.printed || apart ? "begin" : "change"](edited(job, changed));
  const print = async (): Promise<void> => {
    setProblem("");
    if (held?.data.printed) {
      return printHtml((await documentsOf(await withPuzzles(held))).sheets);
    }
    const { printed, documents } = await deal(edited(job, {}));
    jobs.begin(printed);
    jobs.forget(held);
    setProblem(documents.warnings.join(" "));
    printHtml(documents.sheets);
  };
  return (
    <>
      <JobFields job={job} onChange={change} onProblem={setProblem} />
      <div class="field launch">
        <Button icon="cycle" onClick={() => change({ seed: newSeed() })}>
          {t("page.print.other")}
        </Button>
        <small>{t("page.print.seed", { seed: job.seed })}</small>
      </div>
      <PaperField paper={job.paper} onChange={(paper) => change({ paper })} />
      <Problem text={problem} />
      <Buttons onSheets={() => reporting(print, setProblem)} onKey={onKey} />
    </>
  );
}

interface Props {
  game?: string;
  /** The puzzle in play, if there is one. */
  code?: string;
  toKey?: boolean;
}

/** Worksheets of one puzzle or of new ones, and the key of a set that was printed. */
export function PrintDialog({ game = desks[0]?.game.name ?? "", code, toKey }: Props): JSX.Element {
  const t = useText();
  const [what, setWhat] = useState(toKey ? "key" : code ? "this" : "new");
  // Once it is shown, the choice stays, and so keeps the keyboard's focus.
  const offersChoice = useRef(Boolean(code));
  offersChoice.current ||= what === "key";
  const options = [
    { value: "this", text: t("page.print.this") },
    { value: "new", text: t("page.print.new") },
    { value: "key", text: t("page.print.key") },
  ];
  return (
    <Dialog wide={what === "new"} title={t("page.print")}>
      {offersChoice.current && (
        <Choice
          label={t("page.print.what")}
          value={what}
          options={options.slice(code ? 0 : 1)}
          onChange={setWhat}
        />
      )}
      {what === "this" && code && <OnePuzzle game={game} code={code} />}
      {what === "new" && <NewPuzzles game={game} onKey={() => setWhat("key")} />}
      {what === "key" && <KeyForm game={game} />}
    </Dialog>
  );
}
