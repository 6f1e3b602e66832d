import type { JSX } from "preact";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { Dialog, showDialog } from "../../../shared/ui/Dialog";
import { Program } from "../../pupil/console/Program";

interface Props {
  exercise: string;
  row: number;
  name: string;
}

/** Runs a pupil's window or console above the screen, with the teacher's repairs. */
export function PlayButton({ exercise, row, name }: Props): JSX.Element {
  const t = useText();
  const play = (): void => {
    const project = ask("class.game", { exercise, row });
    showDialog(
      <Dialog title={name} large>
        <Program project={project} />
      </Dialog>,
    );
  };
  return (
    <Button icon="play" onClick={() => reporting(play)}>
      {t("class.pupil.play")}
    </Button>
  );
}
