// Formulas in TeX, which Temml turns into MathML.

import DOMPurify from "dompurify";
import type { TokenizerAndRendererExtension, Tokens } from "marked";
import temml from "temml/temml.js";
import "temml/dist/Temml-Local.css";

const DISPLAYED = /^\$\$([^`]+?)\$\$|^\\\[([^`]+?)\\\](?!\()/;
// As for Pandoc, no space touches the inside of the dollars and no digit follows, which spares prices.
const IN_LINE = /^\$(?!\s)((?:\\[^`]|[^\\$`])*?(?:\\[^`]|[^\s\\$`]))\$(?!\d)|^\\\(([^`]+?)\\\)/;
/** In ems and in points, so that no rule covers the page. */
const LARGEST: [number, number] = [20, 200];

function formulaIn(match: RegExpMatchArray | null, type: string): Tokens.Generic | undefined {
  return match ? { type, raw: match[0], tex: match[1] ?? match[2] } : undefined;
}

/** The sanitiser would strip the MathML of its styles, so it is only shown the formula's place. */
function placeOf({ raw, tex }: Tokens.Generic): string {
  const formula = JSON.stringify([tex, DISPLAYED.test(raw.trim())]);
  return `<code data-formula="${encodeURIComponent(formula)}"></code>`;
}

export const formulas: TokenizerAndRendererExtension[] = [
  {
    // Its lines may look like a list or a heading.
    name: "formula_lines",
    level: "block",
    start: (source) => source.search(/(?<=\n) *(\$\$|\\\[) *\n/),
    tokenizer(source) {
      const margin = source.match(/^ {0,3}/)?.[0] ?? "";
      const token = formulaIn(source.slice(margin.length).match(DISPLAYED), "formula_lines");
      const raw = margin + token?.raw;
      return token && /^ *(\n|$)/.test(source.slice(raw.length)) ? { ...token, raw } : undefined;
    },
    renderer: (token) => `<p>${placeOf(token)}</p>`,
  },
  {
    name: "formula",
    level: "inline",
    start: (source) => source.search(/\$|\\[([]/),
    tokenizer(source, before) {
      // Neither `5$, 10$` nor `t\[0\]` is a formula, but `1$^{er}$` has one.
      const touching = (before.at(-1)?.raw.at(-1) ?? "") + source.slice(0, 2);
      return /^([\p{L}\d]\$[^$^_]|\S\\\[)/u.test(touching)
        ? undefined
        : formulaIn(source.match(DISPLAYED) ?? source.match(IN_LINE), "formula");
    },
    renderer: placeOf,
  },
];

/** Puts each formula in its place. One that Temml cannot read is left as code. */
export function drawFormulas(root: Element): void {
  for (const place of root.querySelectorAll<HTMLElement>("[data-formula]")) {
    try {
      const [tex, displayMode] = JSON.parse(decodeURIComponent(place.dataset.formula ?? ""));
      place.textContent = tex;
      const math = temml.renderToString(tex, { displayMode, throwOnError: true, maxSize: LARGEST });
      place.outerHTML = DOMPurify.sanitize(math, {
        USE_PROFILES: { mathMl: true },
        ADD_TAGS: ["span"],
        FORBID_ATTR: ["id", "href"],
      });
    } catch {
      place.removeAttribute("data-formula");
    }
  }
}
