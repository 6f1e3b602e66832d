import type { JSX } from "preact";
import { Button } from "../../src/ui/Button";
import { download } from "../../src/ui/download";
import { ask, useText } from "../engine";
import type { Game } from "../report";
import { Markdown } from "./Markdown";

/** Hands out the statement and the starter files, as `marelle exercise` does. */
export function Handout({ game }: { game: Game }): JSX.Element {
  const t = useText();
  return (
    <div class="row">
      <span class="note">{t("workshop.handout")}</span>
      {ask("exercise", { game }).files.map(({ path, text }) => (
        <Button key={path} kind="quiet" icon="download" onClick={() => download(path, text)}>
          {path}
        </Button>
      ))}
    </div>
  );
}

export function Statement({ game }: { game: Game }): JSX.Element {
  const t = useText();
  return (
    <section class="card panel statement" aria-label={t("workshop.statement")}>
      <Markdown text={ask("exercise", { game }).files[0].text} />
      <Handout game={game} />
    </section>
  );
}
