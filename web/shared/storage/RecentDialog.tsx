import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reporting, useText } from "../engine/catalogue";
import { Button } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import type { Keeper } from "./kept";
import { settings } from "./settings";

const AT_A_TIME = 30;

interface Description {
  title: string;
  detail: string;
}

interface Row {
  name: string;
  at: number;
  /** Null if it turns out to be damaged. */
  describe(): Description | null;
  open(): void;
  forget(): void;
}

/** Lists the things of one kind for *Recent*. */
export type Shelf = () => Row[];

/** `show` goes to the screen of a thing, which by then is the one that `keeper` holds. */
export function shelf<T extends object>(
  keeper: Keeper<T>,
  { describe, show }: { describe(data: T): Description; show(data: T): void },
): Shelf {
  return () =>
    keeper.all().map((kept) => ({
      ...kept,
      describe: () => keeper.open(kept, describe),
      open() {
        closeDialog();
        keeper.begin(kept.data);
        show(kept.data);
      },
      forget: () => keeper.forget(kept),
    }));
}

/** Says that `data` was kept when something took its place, and offers it back. */
export function offerBack<T extends object>(keeper: Keeper<T>, data: T): void {
  const action = { key: "page.recent.bring_back", run: () => keeper.begin(data) } as const;
  notify({ key: "page.recent.kept", action, kind: "news" });
}

/** A moment, given in milliseconds since 1970, in the page's language. */
export function dateText(at: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(at).toLocaleString(settings.value.language, style);
}

type Line = Description & { row: Row };

/** The rows that can be read. No two lines are the same: those that would be are numbered. */
function linesOf(rows: Row[]): Line[] {
  const counts = new Map<string, number>();
  return rows.flatMap((row) => {
    const description = row.describe();
    if (!description) {
      return [];
    }
    const detail = `${description.detail} · ${dateText(row.at)}`;
    const count = (counts.get(description.title + detail) ?? 0) + 1;
    counts.set(description.title + detail, count);
    return { row, detail, title: description.title + (count > 1 ? ` (${count})` : "") };
  });
}

function Thing({ row, title, detail }: Line): JSX.Element | null {
  const t = useText();
  const [state, setState] = useState<"kept" | "doomed" | "gone">("kept");
  if (state === "gone") {
    return null;
  }
  const forget = (): void => {
    row.forget();
    setState("gone");
  };
  return (
    <li>
      <Button kind="quiet" class="thing" onClick={() => reporting(row.open)}>
        {title} <small>{detail}</small>
      </Button>
      {state === "doomed" && (
        <Button kind="danger" onClick={forget}>
          {t("page.recent.confirm")}
        </Button>
      )}
      <Button
        kind="quiet"
        icon={state === "kept" ? "trash" : "close"}
        label={t(state === "kept" ? "page.recent.delete" : "page.cancel")}
        onClick={() => setState(state === "kept" ? "doomed" : "kept")}
      />
    </li>
  );
}

/** All that the user has made, the latest first. */
export function RecentDialog({ shelves }: { shelves: Shelf[] }): JSX.Element {
  const t = useText();
  const rows = useMemo(() => shelves.flatMap((list) => list()).sort((a, b) => b.at - a.at), []);
  const [shown, setShown] = useState(AT_A_TIME);
  const lines = useMemo(() => linesOf(rows.slice(0, shown)), [shown]);
  return (
    <Dialog title={t("page.recent")}>
      <small>{t("page.recent.about")}</small>
      <ul class="recent">
        {lines.map((line) => (
          <Thing key={line.row.name} {...line} />
        ))}
      </ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("page.recent.older")}</Button>
      )}
    </Dialog>
  );
}
