// Where a statement's code may go to the next line, in a column that is narrower than it.

/** Code of that many characters fits the column whole. */
const SHORT = 30;

const POSITION = /([([]-?\w+, -?\w+[)\]])/;

function span(kind: string, ...parts: (Node | string)[]): HTMLElement {
  const element = document.createElement("span");
  element.className = kind;
  element.append(...parts);
  return element;
}

function lineOf(text: string): HTMLElement {
  const parts = text
    .split(POSITION)
    .map((part, index) => (index % 2 ? span("code-pair", part) : part));
  const line = span("code-line", ...parts);
  line.style.setProperty("--margin", `${text.search(/[^ ]|$/) + 2}ch`);
  return line;
}

/** Short code stays whole, and the rest of a block's long line hangs under its start. */
export function wrapCode(root: Element): void {
  for (const code of root.querySelectorAll("code:not([data-game] *)")) {
    const text = code.textContent ?? "";
    if (code.matches("pre > *") && code.childElementCount === 0) {
      code.replaceChildren(...text.split(/(?<=\n)/).map(lineOf));
    } else {
      code.classList.toggle("short-code", text.length <= SHORT);
    }
  }
}
