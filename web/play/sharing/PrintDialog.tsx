import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { explain, useText } from "../../shared/engine/catalogue";
import { askLong, randomSeed } from "../../shared/engine/client";
import type { GameName } from "../../shared/engine/views";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Choice, Problem, Select } from "../../shared/ui/fields";
import { CategoryFields, usualCategory } from "../CategoryFields";
import { GAMES } from "../desk";
import { contentOf, FileButton, LARGEST_FILE_MB } from "./files";

const COUNTS = [1, 2, 3, 4, 6, 8, 12, 18, 24, 36];
const PER_PAGE = [1, 2, 3, 4, 5, 6];

/** Hands a document to the browser's print dialog, from a frame in which no script may run. */
function printDocument(html: string, title: string): void {
  document.querySelector(".printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printed",
    title,
    tabIndex: -1,
  });
  frame.setAttribute("sandbox", "allow-modals allow-same-origin");
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector("dialog")?.append(frame);
}

function numbers(values: number[]): { value: number; text: string }[] {
  return values.map((value) => ({ value, text: String(value) }));
}

/** Worksheets of new puzzles, or of the puzzle whose `code` is given, and their answer key. */
export function PrintDialog({
  game = "binero",
  code,
}: {
  game?: GameName;
  code?: string;
}): JSX.Element {
  const t = useText();
  const id = useId();
  const [what, setWhat] = useState(code ? "this" : "new");
  const [category, setCategory] = useState(() => usualCategory(game));
  const [layout, setLayout] = useState({ count: 4, per_page: 4 });
  const [paper, setPaper] = useState<"a4" | "letter">("a4");
  const [names, setNames] = useState<File | string>("");
  const [problem, setProblem] = useState("");
  // One seed for the dialog's life, so that the key answers the sheets that were printed.
  const seed = useRef(randomSeed()).current;

  const print = async (part: "sheets" | "answers"): Promise<void> => {
    setProblem("");
    const list = typeof names === "string" ? { text: names } : await contentOf(names);
    if (!list) {
      setProblem(t("page.open.unreadable", { megabytes: LARGEST_FILE_MB }));
      return;
    }
    const named = typeof names !== "string" || names.trim() !== "";
    const puzzles =
      code && what === "this"
        ? { game, codes: [code], per_page: 1 }
        : { ...category, ...layout, seed, names: named ? list : undefined };
    try {
      const documents = await askLong("print", { ...puzzles, paper });
      setProblem(documents.warnings.join(" "));
      printDocument(documents[part], t("page.print"));
    } catch (error) {
      setProblem(explain(error));
    }
  };

  return (
    <Dialog title={t("page.print")}>
      {code ? (
        <Choice
          label={t("page.print.what")}
          value={what}
          options={["this", "new"].map((value) => ({ value, text: t(`page.print.${value}`) }))}
          onChange={setWhat}
        />
      ) : (
        <Choice
          label={t("page.print.game")}
          value={category.game}
          options={GAMES.map((value) => ({ value, text: t(`page.short.${value}`) }))}
          onChange={(chosen) => setCategory(usualCategory(chosen))}
        />
      )}
      {what === "new" && <CategoryFields category={category} onChange={setCategory} />}
      <div class="fields">
        {what === "new" && (
          <>
            <Select
              label={t("page.print.count")}
              value={layout.count}
              options={numbers(COUNTS)}
              onChange={(count) => setLayout({ ...layout, count })}
            />
            <Select
              label={t("page.print.per_page")}
              value={layout.per_page}
              options={numbers(PER_PAGE)}
              onChange={(per_page) => setLayout({ ...layout, per_page })}
            />
          </>
        )}
        <Select<"a4" | "letter">
          label={t("page.print.paper")}
          value={paper}
          options={[
            { value: "a4", text: "A4" },
            { value: "letter", text: "Letter" },
          ]}
          onChange={setPaper}
        />
      </div>
      {what === "new" && (
        <details>
          <summary>{t("page.print.class")}</summary>
          <div class="stack">
            <div class="field">
              <label for={id}>{t("page.print.names")}</label>
              <textarea
                id={id}
                rows={4}
                value={typeof names === "string" ? names : ""}
                onInput={(event) => setNames(event.currentTarget.value)}
              />
            </div>
            <FileButton
              text={typeof names === "string" ? t("page.print.names_file") : names.name}
              onPick={setNames}
            />
          </div>
        </details>
      )}
      <Problem text={problem} />
      <div class="tool-row wide">
        <Button kind="primary" icon="print" onClick={() => print("sheets")}>
          {t("page.print.sheets")}
        </Button>
        <Button icon="print" onClick={() => print("answers")}>
          {t("page.print.answers")}
        </Button>
      </div>
    </Dialog>
  );
}
