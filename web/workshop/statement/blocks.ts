// What Material for MkDocs adds to Markdown: admonitions, content tabs and attribute lists.

import type { Token, TokenizerAndRendererExtension } from "marked";
import { translate } from "../../shared/engine/catalogue";

const OPENING =
  /^( {0,3})(!!!|\?\?\?\+?|===[!+]{0,2}) *(?=[\p{L}"'])([\p{L}\d -]*)(?:["'](.*)["'])?[ \t]*(?:\n|$)/u;

/** The looks of a block, each with the theme's kinds that take it. Any other is a note. */
const LOOKS = {
  note: { title: "workshop.block.note", kinds: "note info abstract" },
  tip: { title: "workshop.block.tip", kinds: "tip hint success" },
  warning: { title: "workshop.block.warning", kinds: "warning caution danger failure bug" },
  example: { title: "workshop.block.example", kinds: "example" },
  question: { title: "workshop.block.question", kinds: "question help faq" },
} as const;

function lookOf(kind: string): [look: string, title: string] {
  const found = Object.entries(LOOKS).find(([, { kinds }]) => kinds.split(" ").includes(kind));
  return found ? [found[0], translate(found[1].title)] : ["note", kind];
}

/** The lines that start `source` and are indented past `margin`, as they are and then moved left. */
function bodyOf(source: string, margin: number): { raw: string; text: string } {
  const lines = new RegExp(`^(?:(?:[ \\t]*\\n)*(?: {${margin + 1}}| *\\t).*(?:\\n|$))*`);
  const raw = source.match(lines)?.[0] ?? "";
  const spaced = raw.replace(/^[ \t]+/gm, (start) => start.replaceAll("\t", "    "));
  return { raw, text: spaced.replace(new RegExp(`^ {1,${margin + 4}}`, "gm"), "") };
}

/** A handout runs no script, so tabs are blocks that fold, of which the first is open. */
function isOpen(sign: string, before: Token[]): boolean {
  const previous = before.filter(({ type }) => type !== "space").at(-1);
  const followsTab = previous?.type === "admonition" && previous.look === "tab";
  return sign.includes("+") || (sign.startsWith("=") && !followsTab);
}

const admonitions: TokenizerAndRendererExtension = {
  name: "admonition",
  level: "block",
  childTokens: ["title", "tokens"],
  start: (source) => source.search(/(?<=\n) {0,3}(!!!|\?\?\?\+?|===[!+]{0,2}) *[\p{L}"']/u),
  tokenizer(source, before) {
    const [opening, margin = "", sign = "", words = "", written] = source.match(OPENING) ?? [];
    if (!opening) {
      return undefined;
    }
    const [kind = "", ...more] = words.trim().split(/ +/);
    const [look, usual] = sign.startsWith("=") ? ["tab", kind] : lookOf(kind.toLowerCase());
    const unquoted = more.filter((word) => word !== "inline" && word !== "end").join(" ");
    const body = bodyOf(source.slice(opening.length), margin.length);
    // Inside a list's item, marked would otherwise make no paragraphs.
    const { top } = this.lexer.state;
    this.lexer.state.top = true;
    const tokens = this.lexer.blockTokens(body.text, []);
    this.lexer.state.top = top;
    return {
      ...{ type: "admonition", raw: opening + body.raw, look, tokens },
      title: this.lexer.inline(written ?? (unquoted || usual)),
      folds: sign !== "!!!",
      isOpen: isOpen(sign, before),
    };
  },
  renderer({ look, title, folds, isOpen, tokens = [] }) {
    const [heading, body] = [this.parser.parseInline(title), this.parser.parse(tokens)];
    if (!folds) {
      return `<div data-block="${look}">${heading && `<header>${heading}</header>`}${body}</div>`;
    }
    // One that only held an editor has nothing to unfold.
    const inside = `<summary>${heading}</summary>${body}`;
    return body && `<details data-block="${look}"${isOpen ? " open" : ""}>${inside}</details>`;
  },
};

const ATTRIBUTES = /^\{:? *(?:(?:[.#][\w-]*|[\w-]+ *= *(?:"[^"]*"|'[^']*'|[^\s}]+))(?![\w-]) *)+\}/;
const ICON = /^:(?:material|fontawesome|octicons|simple)-[\w-]+:/;

/** Of an attribute list, only a picture's width and centring are kept. The theme's icons go too. */
const attributes: TokenizerAndRendererExtension = {
  name: "attributes",
  level: "inline",
  start: (source) => source.search(/\{|:[a-z]+-/),
  tokenizer(source, before) {
    const last = before.at(-1)?.type ?? "text";
    // After mere words, `{x=1}` is part of the text.
    const isList = last !== "text" || /^\{(:| *[.#][a-z])/i.test(source);
    const raw = ((isList && source.match(ATTRIBUTES)) || source.match(ICON))?.[0];
    const tokens = raw && last === "image" ? before.splice(-1) : [];
    return raw ? { type: "attributes", raw, tokens } : undefined;
  },
  renderer({ raw, tokens = [] }) {
    const width = raw.match(/width *[=:] *["']?(\d+%?)/)?.[1];
    const kept = [width && `width="${width}"`, raw.includes(".center") && "data-centred"];
    return this.parser
      .parseInline(tokens)
      .replace("<img", `<img ${kept.filter(Boolean).join(" ")}`);
  },
};

export const blocks = [admonitions, attributes];
