import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { range } from "../../../../shared/board/geometry";
import { useText } from "../../../../shared/engine/catalogue";
import { ask } from "../../../../shared/engine/client";
import type { Say } from "../../../../shared/replay/bots";
import { classes } from "../../../../shared/ui/Button";
import { Dialog } from "../../../../shared/ui/Dialog";
import { Select } from "../../../../shared/ui/fields";
import { type Contest, racersOf } from "./contest";
import type { Ranking } from "./protocol";
import { Race } from "./Race";

const MOST_RACERS = 6;
const USUAL_RACERS = 4;
const COLUMNS = [
  "arena.column.rank",
  "arena.column.pupil",
  "arena.column.finished",
  "arena.column.hits",
] as const;

interface Props {
  contest: Contest;
  ranking: Ranking;
}

interface TableProps extends Props {
  /** One more column. */
  heading: string;
  cell(row: Ranking["rows"][number]): JSX.Element;
}

function Table({ contest: { field, scores }, ranking, heading, cell }: TableProps): JSX.Element {
  const t = useText();
  return (
    <table class="standings">
      <caption>{t("arena.summary", { ...field, par: ranking.par })}</caption>
      <thead>
        <tr>
          {[...COLUMNS.map((key) => t(key)), heading].map((text) => (
            <th key={text} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking.rows.map((row) => {
          const { pupil, finished = 0, hits = 0 } = scores[row.index] ?? {};
          const beatsPar = finished === field.count && hits < ranking.par;
          return (
            <tr key={row.index} class={classes(beatsPar && "under-par")}>
              <td>{row.rank}</td>
              <th scope="row">{pupil}</th>
              <td>{finished}</td>
              <td>
                {hits}
                {beatsPar && <span title={t("workshop.arena.under_par")}> ★</span>}
              </td>
              <td>{cell(row)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** For the teacher, with what went wrong. */
export function Standings({ say, ...props }: Props & { say: Say }): JSX.Element {
  const t = useText();
  return <Table {...props} heading={t("arena.column.remark")} cell={({ remark }) => say(remark)} />;
}

/** For the class: the ranking without anybody's mistakes, beside a race. */
export function Projection({ contest, ranking }: Props): JSX.Element {
  const t = useText();
  const { field, bots } = contest;
  const [entered, enter] = useState(ranking.rows.slice(0, USUAL_RACERS).map(({ index }) => index));
  const [index, setIndex] = useState(0);
  const maze = useMemo(() => ask("maze.scene", { ...field, index, moves: "" }), [index]);
  const racers = useMemo(() => racersOf(contest, entered, index), [entered, index]);
  const box = ({ index: bot }: { index: number }): JSX.Element => (
    <input
      type="checkbox"
      aria-label={t("workshop.arena.enter", { name: bots[bot]?.pupil ?? "" })}
      checked={entered.includes(bot)}
      disabled={entered.length >= MOST_RACERS && !entered.includes(bot)}
      onChange={() =>
        enter(entered.includes(bot) ? entered.filter((other) => other !== bot) : [...entered, bot])
      }
    />
  );
  return (
    <Dialog large title={t("workshop.arena")}>
      <div class="projection">
        <div class="projected-table">
          <Table {...{ contest, ranking }} heading={t("workshop.arena.race")} cell={box} />
        </div>
        <Race {...{ maze, racers }}>
          <Select
            label={t("workshop.arena.maze")}
            value={index}
            options={range(field.count).map((value) => ({ value, text: String(value + 1) }))}
            onChange={setIndex}
          />
        </Race>
      </div>
    </Dialog>
  );
}
