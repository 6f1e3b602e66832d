// An exercise's texts on paper.

import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { printDocument } from "../../shared/ui/printing";
import type { Exercise } from "../engine/protocol";
import { pageOf } from "../Markdown";

// Black on white, with no fill, for a school's photocopier.
const STYLE = `
@page { margin: 16mm 18mm }
body { margin: 0; font: 10.5pt/1.35 system-ui, sans-serif; color: #000; overflow-wrap: break-word }
h1 { margin: 0 0 .5em; padding-bottom: .2em; border-bottom: 1.5pt solid; font-size: 17pt }
h2 { margin: 1.1em 0 .3em; font-size: 13pt }
h3, h4 { margin: .9em 0 .2em; font-size: 11pt }
h1, h2, h3, h4, p:has(+ :is(pre, ul, ol, table)) { break-after: avoid }
p, ul, ol, pre, table, blockquote { margin: .4em 0 }
pre, blockquote, tr, img { break-inside: avoid }
code, pre { font: 9.5pt/1.3 ui-monospace, Consolas, monospace }
pre { padding-left: .8em; border-left: 1.5pt solid #999; white-space: pre-wrap }
blockquote { padding: 0 .8em; border: .75pt solid; break-before: avoid }
[data-block] { margin: .4em 0; padding: .2em .8em; border-left: 3pt double }
summary { font-weight: bold; list-style: none }
table { border-collapse: collapse }
th, td { padding: .15em .6em; border: .5pt solid #999; text-align: left; vertical-align: top }
img { max-width: 100% }
figure { margin: .5em 0; break-inside: avoid }
figure * { box-sizing: border-box }
figure .example-board { --largest: 9mm }
figure .grid table { margin: 0; border-collapse: separate }
figure .grid :is(th, td) { border: 0; vertical-align: middle }
.example-board .grid tbody td { border: solid #999; border-width: 0 .5pt .5pt 0; background: none !important; box-shadow: none !important; color: #000 !important }
`;

/** The page's own rules for its light colours, and for the classes of the boards in `body`. */
function rulesFor(body: Element): string {
  const names = new Set(
    [...body.querySelectorAll("[class]")].flatMap((each) => [...each.classList]),
  );
  const isUsed = ({ selectorText }: CSSStyleRule): boolean =>
    selectorText === ":root" ||
    (selectorText.match(/(?<=\.)[\w-]+/g) ?? []).some((name) => names.has(name));
  const sheet = document.querySelector<HTMLStyleElement>("style[data-page]")?.sheet;
  return [...(sheet?.cssRules ?? [])]
    .filter((rule) => rule instanceof CSSStyleRule && isUsed(rule))
    .map(({ cssText }) => cssText)
    .join("\n");
}

function dressForPaper(page: Document): void {
  page.head.insertAdjacentHTML("beforeend", `<style>${rulesFor(page.body)}${STYLE}</style>`);
  for (const block of page.querySelectorAll("details")) {
    block.open = true;
  }
}

interface Props {
  markdown: string;
  pictures?: Exercise["pictures"];
  title: string;
  label: string;
}

export function PrintButton({ markdown, pictures, title, label }: Props): JSX.Element {
  const print = (): void =>
    printDocument(
      pageOf(title, markdown, pictures, dressForPaper),
      title,
      document.querySelector("main"),
    );
  return (
    <div class="row">
      <Button kind="quiet" icon="print" onClick={print}>
        {label}
      </Button>
    </div>
  );
}

export function PrintStatement({ exercise }: { exercise: Exercise }): JSX.Element | null {
  const t = useText();
  const { statement, pictures, title } = exercise;
  return statement ? (
    <PrintButton
      markdown={statement}
      pictures={pictures}
      title={title}
      label={t("workshop.print.statement")}
    />
  ) : null;
}
