// The answer key of a set that was printed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import type { Kept } from "../../shared/storage/kept";
import { dateText } from "../../shared/storage/RecentDialog";
import { Button } from "../../shared/ui/Button";
import { Problem, Select, Switch, WordField } from "../../shared/ui/fields";
import { printDocument } from "../../shared/ui/printing";
import { useStore } from "../../shared/ui/store";
import { describe } from "../desk/describe";
import { deskOf } from "../desk/desk";
import { JobFields } from "./JobFields";
import {
  deal,
  documentsOf,
  jobStamped,
  jobs,
  newJob,
  type Printed,
  type PrintJob,
  printedJobs,
  seedIn,
  withPuzzles,
} from "./jobs";
import { readNames } from "./NamesRead";

const NAMES_QUOTED = 3;

/** Its game, then such as "8×8 · easy · 2B.csv · 29 pupils: Léa, Zoé, Noël…". */
export function describeJob(job: PrintJob): string {
  const { game, rows, columns, level, mode } = job.category;
  const all = job.dealt?.sets.map(({ name }) => name) ?? readNames(job)?.names ?? [];
  const count = all.filter(Boolean).length;
  const names = all.slice(0, NAMES_QUOTED).join(", ") + (count > NAMES_QUOTED ? "…" : "");
  return [
    translate(deskOf(game).game.sentences.short),
    describe({ game, height: rows, width: columns, level, mode }),
    job.file,
    count > 0 && translate("page.print.pupils_of", { count, names }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function printHtml(html: string): void {
  printDocument(html, translate("page.print"), document.querySelector("dialog"));
}

function Pupils({ job }: { job: Printed }): JSX.Element {
  const t = useText();
  const [absent, setAbsent] = useState<number[]>([]);
  const [problem, setProblem] = useState("");
  const { sets } = job.dealt;
  const print = (part: "sheets" | "answers"): void => {
    setProblem("");
    const present = sets.filter((_, rank) => !absent.includes(rank));
    reporting(async () => printHtml((await documentsOf(job, present))[part]), setProblem);
  };
  return (
    <>
      <fieldset class="field">
        <legend>{t("page.print.present")}</legend>
        <div class="present">
          {sets.map(({ name, stamp }, rank) => (
            <Switch
              key={rank}
              label={name || t("page.print.no_name")}
              detail={stamp}
              checked={!absent.includes(rank)}
              onChange={(isPresent) =>
                setAbsent(isPresent ? absent.filter((other) => other !== rank) : [...absent, rank])
              }
            />
          ))}
        </div>
      </fieldset>
      <Problem text={problem} />
      <div class="tool-row wide">
        <Button kind="primary" icon="print" onClick={() => print("answers")}>
          {t("page.print.key.print")}
        </Button>
        <Button icon="print" onClick={() => print("sheets")}>
          {t("page.print.again")}
        </Button>
      </div>
    </>
  );
}

interface ElsewhereProps {
  stamp: string;
  game: string;
  onFound(job: Printed): void;
}

/** For a set that this browser did not print. Its stamp proves that the form is filled in right. */
function Elsewhere({ stamp, game, onFound }: ElsewhereProps): JSX.Element {
  const t = useText();
  const [job, setJob] = useState(() => newJob(game));
  const [problem, setProblem] = useState("");
  const find = async (): Promise<void> => {
    const { printed } = await deal({ ...job, seed: seedIn(stamp) }, stamp);
    jobs.begin(printed);
    onFound(printed);
  };
  return (
    <>
      <p role="status">{t("page.print.elsewhere", { stamp })}</p>
      <JobFields
        job={job}
        onChange={(change) => setJob({ ...job, ...change })}
        onProblem={setProblem}
      />
      <Problem text={problem} />
      <Button kind="primary" onClick={() => reporting(find, setProblem)}>
        {t("page.print.elsewhere.find")}
      </Button>
    </>
  );
}

/** It starts on the set that was last printed or opened. */
export function KeyForm({ game }: { game: string }): JSX.Element {
  const t = useText();
  useStore(jobs.held);
  const [chosen, setChosen] = useState<Printed | { unknown: string }>();
  const [stamp, setStamp] = useState("");
  const [problem, setProblem] = useState("");
  const printed = printedJobs();
  const choose = (find: () => Promise<typeof chosen>): void => {
    setProblem("");
    setChosen(undefined);
    reporting(async () => setChosen(await find()), setProblem);
  };
  const pick = (kept?: Kept<PrintJob>): void => choose(async () => kept && withPuzzles(kept));
  useEffect(() => pick(printed[0]), []);
  const search = async (): Promise<typeof chosen> => {
    const found = await jobStamped(stamp);
    if (!found && !/^\s*\d+[\s-]*[a-z]{4}\s*$/i.test(stamp)) {
      throw refusal("page.print.stamp.whole", {});
    }
    return found ?? { unknown: stamp };
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    choose(search);
  };
  const job = chosen && "dealt" in chosen ? chosen : undefined;
  const name = printed.find(({ data }) => job && data.dealt?.at === job.dealt.at)?.name ?? "";
  const options = printed.map(({ name, at, data }) => ({
    value: name,
    text: [data.seed, dateText(data.dealt?.at ?? at), describeJob(data)].join(" · "),
  }));
  return (
    <>
      {printed.length === 0 ? (
        <p>{t("page.print.none")}</p>
      ) : (
        <Select
          label={t("page.print.set")}
          value={name}
          options={name ? options : [{ value: "", text: "", disabled: true }, ...options]}
          onChange={(value) => pick(printed.find((kept) => kept.name === value))}
        />
      )}
      <form class="row by-stamp" onSubmit={submit}>
        <WordField
          label={t("page.print.stamp")}
          value={stamp}
          placeholder="482913-KTVB"
          onChange={(value) => setStamp(value ?? "")}
        />
        <Button>{t("page.print.stamp.find")}</Button>
      </form>
      <Problem text={problem} />
      {job && <Pupils key={name} job={job} />}
      {chosen && "unknown" in chosen && (
        <Elsewhere stamp={chosen.unknown} game={game} onFound={setChosen} />
      )}
    </>
  );
}
