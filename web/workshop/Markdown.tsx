import DOMPurify from "dompurify";
import { marked } from "marked";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

// A teacher's statement may come from anywhere. It can neither restyle the page nor hold a form.
const ALLOWED = {
  USE_PROFILES: { html: true },
  FORBID_TAGS: ["style", "form", "input", "button", "select", "textarea", "dialog"],
  FORBID_ATTR: ["style", "class", "id"],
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

/** Safe HTML. `shift` lowers every heading by that many levels. */
export function htmlOf(markdown: string, shift = 0): string {
  const html = marked.parse(markdown, {
    async: false,
    walkTokens(token) {
      if (token.type === "heading") {
        token.depth = Math.min(6, token.depth + shift);
      } else if (token.type === "text") {
        token.text = unbroken(token.text);
      }
    },
  });
  return DOMPurify.sanitize(html, ALLOWED);
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const __html = useMemo(() => htmlOf(text, 1), [text]);
  return <div class="prose" dangerouslySetInnerHTML={{ __html }} />;
}

/** One of the engine's sentences. They quote pupils' values, so only `code` is marked up. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const part = (piece: string, index: number) =>
    index % 2 ? <code key={index}>{piece}</code> : unbroken(piece);
  return <>{text.split(/`([^`]+)`/).map(part)}</>;
}
