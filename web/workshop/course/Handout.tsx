import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import type { Exercise, TextFile } from "../engine/protocol";
import { blobOf } from "../files/zip";
import { htmlOf } from "../Markdown";

export function isStatement({ path }: TextFile): boolean {
  return path.endsWith(".md");
}

/** The statement as a web page, since a school's computer has nothing to open Markdown with. */
function asPage({ title, statement }: Exercise): string {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = settings.value.language;
  page.head.insertAdjacentHTML("afterbegin", '<meta charset="utf-8">');
  page.body.style.cssText = "max-width: 46rem; margin: 2rem auto; font: 1rem/1.5 sans-serif";
  page.body.innerHTML = htmlOf(statement);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Hands out the statement and the starter files. */
export function Handout({ exercise }: { exercise: Exercise }): JSX.Element {
  const t = useText();
  const button = (file: TextFile): JSX.Element => {
    const name = isStatement(file) ? file.path.replace(/md$/, "html") : file.path;
    const save = (): void => download(name, isStatement(file) ? asPage(exercise) : blobOf(file));
    return (
      <Button key={name} kind="quiet" icon="download" onClick={save}>
        {name}
      </Button>
    );
  };
  return (
    <div class="row handout">
      <span class="note">{t("workshop.handout")}</span>
      {exercise.files.map(button)}
    </div>
  );
}
