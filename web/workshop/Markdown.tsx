import DOMPurify from "dompurify";
import { Marked, type Tokens } from "marked";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { translate } from "../shared/engine/catalogue";
import { settings } from "../shared/storage/settings";
import { classPage } from "./course/contents";
import type { Statement } from "./engine/protocol";
import { blocks } from "./statement/blocks";
import { type BadBoard, drawBoards, placeOfBoard } from "./statement/boards";
import { drawFormulas, formulas } from "./statement/formulas";
import { unbroken } from "./statement/Sentence";
import { wrapCode } from "./statement/wrapping";
import "./statement/statement.css";

export { Sentence } from "./statement/Sentence";

// A teacher's statement may come from anywhere. It can neither restyle the page, nor hold a form,
// nor name a file to load other than by a picture's `src`.
const ALLOWED = {
  USE_PROFILES: { html: true },
  FORBID_TAGS: [
    "style",
    "form",
    "input",
    "button",
    "select",
    "textarea",
    "dialog",
    "audio",
    "video",
    "source",
    "track",
    "template",
  ],
  FORBID_ATTR: ["style", "class", "id", "srcset", "background", "poster"],
};

DOMPurify.addHook("afterSanitizeAttributes", (node) => {
  if (node.tagName === "A") {
    node.setAttribute("target", "_blank");
    node.setAttribute("rel", "noreferrer");
  }
});

/** The data address of each picture that a text may show, by its path. */
type Pictures = Statement["pictures"];

const parser = new Marked({
  extensions: [...formulas, ...blocks],
  renderer: {
    // A site's pages put pictures and formulas inside `<center>` or `<div markdown>`.
    html: ({
      text,
      block,
      pre,
    }: Tokens.HTML | (Tokens.Tag & { pre?: undefined })): string | false =>
      block &&
      !pre &&
      /!\[|\$|<[^>]* markdown/.test(text) &&
      parser.parseInline(text, { async: false }),
    // A block that only included a file is left empty.
    code: (block) => placeOfBoard(block) ?? (block.text.trim() ? false : ""),
  },
});

function pathOf(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** No picture is ever fetched: one that was not given leaves its words. */
function showPictures(root: Element, pictures: Pictures): void {
  for (const image of root.querySelectorAll("img")) {
    const address = image.getAttribute("src") ?? "";
    const data = address.startsWith("data:image/") ? address : pictures[pathOf(address)];
    if (typeof data === "string") {
      image.src = data;
      image.alt ||= "";
    } else {
      const words = root.ownerDocument.createElement("span");
      words.dataset.absent = "";
      words.textContent = image.alt || translate("workshop.no_picture");
      image.replaceWith(words);
    }
  }
}

/** Safe elements, with an empty place for each board. `shift` lowers every heading by that many levels. */
function elementsOf(markdown: string, shift: number, pictures: Pictures = {}): Element {
  const html = parser.parse(markdown, {
    async: false,
    walkTokens(token) {
      if (token.type === "heading") {
        token.depth = Math.min(6, token.depth + shift);
      } else if (token.type === "text") {
        token.text = unbroken(token.text);
      } else if (token.type === "codespan") {
        // The theme's `#!py` only asks for colours.
        token.text = token.text.replace(/^#![a-z]+\d? /, "");
      }
    },
  });
  // This document is not the page's, and loads nothing.
  const root = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM: true }) as Element;
  showPictures(root, pictures);
  drawFormulas(root);
  return root;
}

/** The text as a whole page that runs no script. `dress` gives it its style. */
export function pageOf(
  title: string,
  markdown: string,
  pictures: Pictures | undefined,
  dress: (page: Document) => void,
): string {
  const root = elementsOf(markdown, 0, pictures);
  drawBoards(root, false);
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = settings.value.language;
  page.body.innerHTML = root.innerHTML;
  dress(page);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

export function badBoardsIn(markdown: string): BadBoard[] {
  return drawBoards(elementsOf(markdown, 0), false);
}

export function Markdown({ text, pictures }: { text: string; pictures?: Pictures }): JSX.Element {
  const prose = useRef<HTMLDivElement>(null);
  const { language } = settings.value;
  const __html = useMemo(() => elementsOf(text, 1, pictures).innerHTML, [text, pictures, language]);
  useLayoutEffect(() => wrapCode(prose.current as Element), [__html]);
  // The game would tell those who sit a test what its best result is.
  useLayoutEffect(() => {
    drawBoards(prose.current as Element, !classPage?.graded);
  }, [__html, language]);
  return <div ref={prose} class="prose" dangerouslySetInnerHTML={{ __html }} />;
}
