import DOMPurify from "dompurify";
import { Marked, type Tokens } from "marked";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { translate } from "../shared/engine/catalogue";
import { settings } from "../shared/storage/settings";
import type { Statement } from "./engine/protocol";
import { blocks } from "./statement/blocks";
import { drawFormulas, formulas } from "./statement/formulas";
import "./statement/statement.css";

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

/** French keeps its punctuation on the line of the word before. */
function unbroken(text: string): string {
  return text.replace(/ ([:;?!»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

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
    code: ({ text }) => (text.trim() ? false : ""),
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

/** Safe HTML. `shift` lowers every heading by that many levels. */
export function htmlOf(markdown: string, shift = 0, pictures: Pictures = {}): string {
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
  return root.innerHTML;
}

export function Markdown({ text, pictures }: { text: string; pictures?: Pictures }): JSX.Element {
  const __html = useMemo(
    () => htmlOf(text, 1, pictures),
    [text, pictures, settings.value.language],
  );
  return <div class="prose" dangerouslySetInnerHTML={{ __html }} />;
}

/** One of the engine's sentences. They quote pupils' values, so only `code` is marked up. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const part = (piece: string, index: number) =>
    index % 2 ? <code key={index}>{piece}</code> : unbroken(piece);
  return <>{text.split(/`([^`]+)`/).map(part)}</>;
}
