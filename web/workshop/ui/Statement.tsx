import { type JSX, render } from "preact";
import { settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { ask, useText } from "../engine";
import type { Game } from "../report";
import { Markdown } from "./Markdown";

/** The statement as a web page, since a school's computer has nothing to open Markdown with. */
function asPage(text: string): string {
  const page = document.createElement("html");
  page.lang = settings.value.language;
  render(
    <>
      <head>
        <meta charset="utf-8" />
        <title>{text.slice(2, text.indexOf("\n"))}</title>
      </head>
      <body style="max-width: 46rem; margin: 2rem auto; font: 1rem/1.5 sans-serif">
        <Markdown text={text} />
      </body>
    </>,
    page,
  );
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** Hands out the statement and the starter files. */
export function Handout({ game }: { game: Game }): JSX.Element {
  const t = useText();
  const [statement, ...starters] = ask("exercise", { game }).files;
  const pageName = statement.path.replace(".md", ".html");
  return (
    <div class="row">
      <span class="note">{t("workshop.handout")}</span>
      <Button
        kind="quiet"
        icon="download"
        onClick={() => download(pageName, asPage(statement.text))}
      >
        {pageName}
      </Button>
      {starters.map(({ path, text }) => (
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
