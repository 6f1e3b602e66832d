// Offers the end of a name as it is typed. It never writes by itself: Tab takes the name, and Enter
// still makes a new line.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { translate } from "../../shared/engine/catalogue";
import type { TextFile } from "../engine/protocol";
import { moduleOf } from "./fileNames";

const FEWEST_LETTERS = 2;
const MOST_OFFERED = 6;
const WORD = /[\p{L}\d_]*$/u;
/** What comes next is a name that the pupil is making up. */
const NAMING = /\b(def|class|as)\s+$|\bfor\s+[\p{L}\d_, ]*$(?<!\bin\b.*)|^\s*def\b[^:=]*$/u;

const named = (names: string): Completion[] => names.split(" ").map((label) => ({ label }));

/** CodeMirror has some of these as whole blocks with blanks to fill, which would take over Tab. */
const KEYWORDS = named(
  "and as assert break class continue def del elif else except finally for from global if import " +
    "in is lambda nonlocal not or pass raise return try while with yield",
);
/** Those of lists, strings, dictionaries and sets that a lycée uses. */
const METHODS = named(
  "add append clear copy count endswith extend find get index insert isdigit items join keys " +
    "lower pop remove replace reverse sort split startswith strip update upper values",
);

type Tree = ReturnType<typeof syntaxTree>;

interface Names {
  /** What a file defines at its margin, and the attributes and methods that it has or uses. */
  outer: string[];
  members: string[];
}

function namesIn(tree: Tree, text: string): Names {
  const names: Names = { outer: [], members: [] };
  tree.iterate({
    enter({ name, from, to, node }) {
      const statement = node.parent;
      const isDefined =
        name === "VariableName" &&
        (statement?.name.endsWith("Definition") ||
          (statement?.name === "AssignStatement" && node.nextSibling !== null));
      if (isDefined && statement?.parent?.name === "Script") {
        names.outer.push(text.slice(from, to));
      } else if (
        name === "PropertyName" ||
        (isDefined && statement?.parent?.parent?.name === "ClassDefinition")
      ) {
        names.members.push(text.slice(from, to));
      }
    },
  });
  return names;
}

const known = new WeakMap<TextFile, Names>();

function namesOf(file: TextFile): Names {
  const names = known.get(file) ?? namesIn(pythonLanguage.parser.parse(file.text), file.text);
  known.set(file, names);
  return names;
}

function offeredBy(file: TextFile, kind: keyof Names): Completion[] {
  return namesOf(file)[kind].map((label) => ({ label, detail: file.path }));
}

/** What may follow `owner.`, where `typed` has begun. */
function members(
  state: EditorState,
  others: TextFile[],
  owner: string,
  typed: string,
): Completion[] {
  const module = others.find(({ path }) => moduleOf(path) === owner);
  if (module) {
    return offeredBy(module, "outer");
  }
  const own = namesIn(syntaxTree(state), state.doc.toString()).members;
  // One of them is the very word that is being typed.
  return [
    ...own.filter((_, rank) => rank !== own.indexOf(typed)).map((label) => ({ label })),
    ...METHODS,
    ...others.flatMap((file) => offeredBy(file, "members")),
  ];
}

/** The pupil's own come first. */
async function plainNames(
  { state, pos }: CompletionContext,
  others: TextFile[],
): Promise<Completion[]> {
  const context = new CompletionContext(state, pos, true);
  const builtIn = (await globalCompletion(context))?.options ?? [];
  return [
    ...(localCompletionSource(context)?.options ?? []),
    ...others.flatMap((file) => [{ label: moduleOf(file.path) }, ...offeredBy(file, "outer")]),
    ...KEYWORDS,
    ...builtIn
      .filter(({ type }) => type !== "keyword")
      .sort((one, other) => one.label.length - other.label.length),
  ];
}

async function offer(
  context: CompletionContext,
  others: TextFile[],
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const typed = line.match(WORD)?.[0] ?? "";
  const before = line.slice(0, line.length - typed.length);
  const isInWords = /String|Comment/.test(syntaxTree(state).resolveInner(pos, -1).name);
  const isInWord = /[\p{L}\d_]/u.test(state.sliceDoc(pos, pos + 1));
  const isEarly = typed.length < FEWEST_LETTERS;
  if (isInWords || (!explicit && (isEarly || isInWord || NAMING.test(before)))) {
    return null;
  }
  const all = before.endsWith(".")
    ? members(state, others, before.slice(0, -1).match(WORD)?.[0] ?? "", typed)
    : await plainNames(context, others);
  const fitting = all.filter(({ label }) => label.startsWith(typed));
  // Over a name that is whole, a list would only take the arrows away.
  if (!explicit && fitting.some(({ label }) => label === typed)) {
    return null;
  }
  const options = fitting
    .filter(({ label }, rank) => rank === fitting.findIndex((other) => other.label === label))
    .slice(0, MOST_OFFERED);
  return { from: pos - typed.length, options, filter: false };
}

/** Completes from the file itself, from Python's own names, and from the `others` that are Python. */
export function completion(others: () => TextFile[]): Extension {
  const modules = (): TextFile[] => others().filter(({ path }) => path.endsWith(".py"));
  const keys = keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "ArrowDown", run: moveCompletionSelection(true) },
    { key: "ArrowUp", run: moveCompletionSelection(false) },
    { key: "Ctrl-Space", run: startCompletion },
    // The key goes on to the editor, where it lets the next Tab out.
    { key: "Escape", run: (view) => closeCompletion(view) && false },
  ]);
  return [
    autocompletion({
      override: [(context) => offer(context, modules())],
      defaultKeymap: false,
      icons: false,
      interactionDelay: 0,
    }),
    Prec.highest(keys),
    EditorState.phrases.of({
      get Completions() {
        return translate("workshop.completions");
      },
    }),
  ];
}
