import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import type { Exercise, TextFile } from "../engine/protocol";
import { blobOf } from "../files/zip";
import { pageOf } from "../Markdown";

export function isStatement({ path }: TextFile): boolean {
  return path.endsWith(".md");
}

const HEAD = `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">`;

function dressForScreen(page: Document): void {
  page.head.insertAdjacentHTML("afterbegin", HEAD);
  // With the workshop's own style sheet, it looks as it does here.
  page.head.append(document.querySelector("style[data-page]")?.cloneNode(true) ?? "");
  page.body.className = "prose";
  page.body.style.cssText =
    "max-width: 46rem; margin: 2rem auto; padding: 0 1rem; background: none";
}

/** The statement as a web page, since a school's computer has nothing to open Markdown with. */
function asPage({ title, statement, pictures }: Exercise): string {
  return pageOf(title, statement, pictures, dressForScreen);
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
