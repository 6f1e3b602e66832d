import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, translate, useText } from "../../shared/engine/catalogue";
import { askLong } from "../../shared/engine/client";
import { shelf } from "../../shared/storage/RecentDialog";
import { Button } from "../../shared/ui/Button";
import { Dialog, showDialog } from "../../shared/ui/Dialog";
import { Choice, Problem, Select, TextField } from "../../shared/ui/fields";
import { printDocument } from "../../shared/ui/printing";
import { useStore } from "../../shared/ui/store";
import { CategoryFields, GameChoice } from "../choosing/CategoryFields";
import { describe } from "../desk/describe";
import { desks } from "../desk/desk";
import { contentOf, FileButton } from "./files";
import { type Job, jobs, linesOf, newSeed, requestFor, seedFor, usualSheet } from "./jobs";
import { NamesRead } from "./NamesRead";

const COUNTS = [1, 2, 3, 4, 6, 8, 12, 18, 24, 36];
const PER_PAGE = [1, 2, 3, 4, 5, 6];
/** A list is kept with its job, in a storage of about 5 MB. */
const LARGEST_LIST_MB = 0.5;

export const printShelf = shelf(jobs, {
  describe(job) {
    const { game, rows, columns, level } = job.category;
    const puzzles = describe({ height: rows, width: columns, level });
    const pupils = job.file ?? linesOf(job).slice(0, 3).join(", ");
    return {
      title: translate("page.recent.sheets", { seed: job.seed }),
      detail: [translate(`page.short.${game}`), puzzles, pupils].filter(Boolean).join(" · "),
    };
  },
  show: () => showDialog(<PrintDialog />),
});

interface JobProps {
  job: Job;
  /** With `apart`, the job as it was stays kept even if it was never printed. */
  onChange(change: Partial<Job>, apart?: boolean): void;
  onProblem(text: string): void;
}

function JobFields({ job, onChange, onProblem }: JobProps): JSX.Element {
  const t = useText();
  const [named] = useState(job.names !== "");
  const numbers = (field: "count" | "per_page", values: number[]): JSX.Element => (
    <Select
      label={t(`page.print.${field}`)}
      value={job[field] ?? 0}
      options={[0, ...values].map((value) => ({
        value,
        text: String(value || t("page.print.usual")),
      }))}
      onChange={(value) => onChange({ [field]: value || undefined })}
    />
  );
  const takeList = async (file: File): Promise<void> => {
    const { base64 } = await contentOf(file, LARGEST_LIST_MB);
    onChange({ names: base64, file: file.name }, job.names !== "");
  };
  return (
    <>
      <GameChoice
        label={t("page.print.game")}
        value={job.category.game}
        onChange={(game) => onChange({ category: usualSheet(game) })}
      />
      <CategoryFields category={job.category} onChange={(category) => onChange({ category })} />
      <div class="fields">
        {numbers("count", COUNTS)}
        {numbers("per_page", PER_PAGE)}
      </div>
      <details open={named || undefined}>
        <summary>{t("page.print.class")}</summary>
        <div class="stack">
          <TextField
            label={t("page.print.names")}
            value={job.file === undefined ? job.names : ""}
            onChange={(names, typing) =>
              onChange({ names, file: undefined }, !typing || job.file !== undefined)
            }
          />
          <FileButton
            text={job.file ?? t("page.print.names_file")}
            onPick={(file) => reporting(() => takeList(file), onProblem)}
          />
          <NamesRead job={job} />
        </div>
      </details>
      <div class="field launch">
        <Button icon="cycle" onClick={() => onChange({ seed: newSeed() })}>
          {t("page.print.other")}
        </Button>
        <small>{t("page.print.seed", { seed: job.seed })}</small>
      </div>
    </>
  );
}

/** Worksheets and their key: of the job that this tab holds, or of the puzzle of `code`. */
export function PrintDialog({ game, code }: { game?: string; code?: string }): JSX.Element {
  const t = useText();
  const [what, setWhat] = useState(code ? "this" : "new");
  const [problem, setProblem] = useState("");
  const [first] = useState((): Job => {
    const category = usualSheet(game ?? desks[0]?.game.name ?? "");
    return { category, seed: newSeed(), paper: "a4", names: "", printed: false };
  });
  const job = useStore(jobs.held)?.data ?? first;
  const change: JobProps["onChange"] = (changed, apart) =>
    jobs[job.printed || apart ? "begin" : "change"]({ ...job, ...changed, printed: false });

  const print = async (part: "sheets" | "answers"): Promise<void> => {
    setProblem("");
    const final = { ...job, seed: seedFor(job), printed: true };
    const single = game &&
      code &&
      what === "this" && { game, codes: [code], per_page: 1, paper: job.paper };
    const documents = await askLong("print", single || requestFor(final));
    if (!single) {
      const held = jobs.held.value;
      jobs.begin(final);
      jobs.forget(held?.data === job && !job.printed ? held : null);
    }
    setProblem(documents.warnings.join(" "));
    printDocument(documents[part], t("page.print"), document.querySelector("dialog"));
  };

  return (
    <Dialog wide={what === "new"} title={t("page.print")}>
      {code && (
        <Choice
          label={t("page.print.what")}
          value={what}
          options={["this", "new"].map((value) => ({ value, text: t(`page.print.${value}`) }))}
          onChange={setWhat}
        />
      )}
      {what === "new" && <JobFields job={job} onChange={change} onProblem={setProblem} />}
      <Select<Job["paper"]>
        label={t("page.print.paper")}
        value={job.paper}
        options={[
          { value: "a4", text: "A4" },
          { value: "letter", text: "Letter" },
        ]}
        onChange={(paper) => change({ paper })}
      />
      <Problem text={problem} />
      <div class="tool-row wide in-sight">
        <Button
          kind="primary"
          icon="print"
          onClick={() => reporting(() => print("sheets"), setProblem)}
        >
          {t("page.print.sheets")}
        </Button>
        <Button icon="print" onClick={() => reporting(() => print("answers"), setProblem)}>
          {t("page.print.answers")}
        </Button>
      </div>
    </Dialog>
  );
}
