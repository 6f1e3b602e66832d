import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue, explain, useText } from "../engine/catalogue";
import type { Level } from "../engine/views";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Problem, Select } from "../ui/fields";
import { examTable, FIRST_SIDE, newTrap } from "./grids";

interface Props {
  /** The size to offer first, if traps come in it. */
  side: number;
  onOpen(code: string): void;
}

/** Another grid for the lesson: a new trap, or the table of an exam. */
export function GridDialog({ side: present, onOpen }: Props): JSX.Element {
  const t = useText();
  const offers = catalogue.offers.cheese;
  const [side, setSide] = useState(
    offers.some((offer) => offer.side === present) ? present : FIRST_SIDE,
  );
  const [level, setLevel] = useState<Level>("easy");
  const [problem, setProblem] = useState("");
  const levels = offers.find((offer) => offer.side === side)?.levels ?? [];

  const open = (code: Promise<string>): void => {
    code.then(onOpen, (error) => setProblem(explain(error)));
  };
  return (
    <Dialog title={t("page.lesson.choose")}>
      <Select<number>
        label={t("page.lesson.size")}
        value={side}
        options={offers.map((offer) => ({
          value: offer.side,
          text: `${offer.side} × ${offer.side}`,
        }))}
        onChange={setSide}
      />
      <Choice<Level>
        label={t("page.lesson.level")}
        value={level}
        options={levels.map((value) => ({ value, text: t(`level.${value}`) }))}
        onChange={setLevel}
      />
      <Button kind="primary" onClick={() => open(newTrap(side, level))}>
        {t("page.lesson.new_trap")}
      </Button>
      <Problem text={problem} />
      <hr />
      <p>{t("page.lesson.exam_detail")}</p>
      <Button icon="book" onClick={() => open(examTable())}>
        {t("page.lesson.exam")}
      </Button>
    </Dialog>
  );
}
