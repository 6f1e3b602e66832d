import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Illustrator } from "../../shared/board/illustrator";
import { reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import { Button, classes } from "../../shared/ui/Button";
import { closeDialog, Dialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";

interface Props {
  illustrator: Illustrator;
  opened: Reply<"open">;
}

/** An example as a game. Nothing of it is kept, and the screen under it stays as it is. */
export function PlayDialog({ illustrator, opened }: Props): JSX.Element {
  const t = useText();
  const [first] = useState(() => ask("act", { save: opened.save, options: illustrator.aids }));
  const [played, setPlayed] = useState(first);
  const [problem, setProblem] = useState(opened.warnings.join(" "));
  // A second key may come before the first one's move is drawn.
  const latest = useRef(first);
  const show = (reply: typeof first): void => {
    latest.current = reply;
    setPlayed(reply);
  };
  const move = (line: string): void => {
    reporting(() => show(ask("act", { save: latest.current.save, line })), setProblem);
  };
  return (
    <Dialog large title={t(illustrator.name)}>
      <Problem mild text={problem} />
      <div
        class={classes("example-game", played.view.finished && "finished")}
        tabIndex={-1}
        data-first
      >
        <illustrator.Play played={played} move={move} />
      </div>
      <div class="row">
        <Button icon="restart" onClick={() => show(first)}>
          {t("page.restart")}
        </Button>
        <Button kind="primary" icon="code" onClick={closeDialog}>
          {t("workshop.play.back")}
        </Button>
      </div>
    </Dialog>
  );
}
