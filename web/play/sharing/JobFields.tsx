import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Select, TextField } from "../../shared/ui/fields";
import { CategoryFields, GameChoice, ModeChoice, nearest } from "../choosing/CategoryFields";
import { deskOf } from "../desk/desk";
import { modesArePuzzles } from "../desk/start";
import { contentOf, FileButton } from "./files";
import { type PrintJob, usualSheet } from "./jobs";
import { NamesRead } from "./NamesRead";

const COUNTS = [1, 2, 3, 4, 6, 8, 12, 18, 24, 36];
const PER_PAGE = [1, 2, 3, 4, 5, 6];
/** A list is kept with its job, in a storage of about 5 MB. */
const LARGEST_LIST_MB = 0.5;

export interface JobProps {
  job: PrintJob;
  /** With `apart`, the job as it was stays kept even if it was never printed. */
  onChange(change: Partial<PrintJob>, apart?: boolean): void;
  onProblem(text: string): void;
}

/** The puzzles and the pupils of a job. */
export function JobFields({ job, onChange, onProblem }: JobProps): JSX.Element {
  const t = useText();
  const [named] = useState(job.names !== "");
  const numbers = (field: "count" | "per_page", values: number[]): JSX.Element => (
    <Select
      label={t(field === "count" ? "page.print.count" : "page.print.per_page")}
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
      {modesArePuzzles(job.category.game) && (
        <ModeChoice
          modes={deskOf(job.category.game).game.modes}
          value={job.category.mode}
          onChange={(mode) => onChange({ category: nearest({ ...job.category, mode }) })}
        />
      )}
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
    </>
  );
}
