import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CategoryFields } from "../../../../play/choosing/CategoryFields";
import { reporting, useText } from "../../../../shared/engine/catalogue";
import { Button } from "../../../../shared/ui/Button";
import { Dialog } from "../../../../shared/ui/Dialog";
import { Problem } from "../../../../shared/ui/fields";
import { teach } from "../progress";
import { examTable, newTrap, SMALL_TRAP } from "./grids";

/** The form opens as it was left. */
let lastWanted = SMALL_TRAP;

/** Another grid for the lesson: a new trap, or the table of an exam. */
export function GridDialog(): JSX.Element {
  const t = useText();
  const [wanted, setWanted] = useState(lastWanted);
  const [problem, setProblem] = useState("");
  const open = (code: () => string): void => {
    lastWanted = wanted;
    reporting(() => teach(code()), setProblem);
  };
  return (
    <Dialog title={t("page.lesson.choose")}>
      <CategoryFields category={wanted} onChange={setWanted} />
      <Button kind="primary" onClick={() => open(() => newTrap(wanted))}>
        {t("page.lesson.new_trap")}
      </Button>
      <Problem text={problem} />
      <hr />
      <p>{t("page.lesson.exam_detail")}</p>
      <Button icon="book" onClick={() => open(examTable)}>
        {t("page.lesson.exam")}
      </Button>
    </Dialog>
  );
}
