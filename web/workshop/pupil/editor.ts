import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { TextFile } from "../engine/protocol";
import { wholeLines } from "./wholeLines";
import "./editor.css";

const INKS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--pen)", fontWeight: "600" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--amber)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

/** A line in error, or the one that a replay has reached. */
export interface Mark {
  line: number;
  kind: "faulty" | "current";
}

const setMark = StateEffect.define<Mark | null>();

/** The marked line. An edit removes it, since it was about other code. */
const MARKED = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setMark));
    if (!effect?.value) {
      return effect || docChanged ? Decoration.none : marks;
    }
    const { from } = newDoc.line(Math.min(effect.value.line, newDoc.lines));
    return Decoration.set(Decoration.line({ class: `line-${effect.value.kind}` }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const BASICS = [
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u2009\u202f]/ }),
  history(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  syntaxHighlighting(INKS),
  MARKED,
  wholeLines,
  // The desk takes Ctrl+Enter, wherever the focus is.
  keymap.of([
    indentWithTab,
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
  ]),
];

/** A Python editor in the page's own inks. Each file keeps its cursor and its history. */
export class Editor {
  private readonly view = new EditorView();
  private readonly label = new Compartment();
  private readonly states = new Map<string, EditorState>();
  private readonly extensions: Extension[];
  private path: string | undefined;
  private isReplacing = false;

  /** `help` is added to the Python files. */
  constructor(
    onChange: (file: TextFile) => void,
    private readonly help: Extension = [],
  ) {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !this.isReplacing && this.path !== undefined) {
        onChange({ path: this.path, text: state.doc.toString() });
      }
    });
    this.extensions = [BASICS, listener, this.label.of([])];
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Turns to a file. A text that differs from the one it had replaces it, in a step that can be undone. */
  show({ path, text }: TextFile, label: string): void {
    const { view } = this;
    if (path !== this.path) {
      this.states.set(this.path ?? "", view.state);
      const kind = path.endsWith(".md") ? EditorView.lineWrapping : [pythonLanguage, this.help];
      view.setState(
        this.states.get(path) ??
          EditorState.create({ doc: text, extensions: [this.extensions, kind] }),
      );
      this.path = path;
    }
    const isSame = view.state.doc.eq(view.state.toText(text));
    this.isReplacing = true;
    view.dispatch({
      effects: this.label.reconfigure(
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ),
      ...(!isSame && {
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      }),
    });
    this.isReplacing = false;
  }

  /** Marks a line and brings it into sight, without taking the focus. */
  mark(mark: Mark | null): void {
    const sight = mark
      ? [EditorView.scrollIntoView(this.startOf(mark.line), { y: "nearest", yMargin: 60 })]
      : [];
    this.view.dispatch({ effects: [setMark.of(mark), ...sight] });
  }

  goTo(line: number): void {
    const anchor = this.startOf(line);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
