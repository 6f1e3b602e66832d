// The files that lie beside a program: the images and data that the pupil brought, and those that it wrote.

import { translate } from "../../../shared/engine/catalogue";
import type { Keeper } from "../../../shared/storage/kept";
import { notify } from "../../../shared/ui/notices";
import { Store } from "../../../shared/ui/store";
import { type Beside, isBase64 } from "../../course/work";
import type { Entry } from "../../engine/protocol";
import { isProgram } from "../../files/gather";
import { blobOf } from "../../files/zip";

type DataFiles = Beside["files"];

/** The browser's storage is small, and code comes first. */
const MOST_KEPT = 400_000;
const MOST_FILES = 200;

/** As many as may be stored, the smallest first. */
function storable(files: DataFiles): DataFiles {
  let size = 0;
  const entries = Object.entries(files).sort(([, one], [, other]) => one.length - other.length);
  return Object.fromEntries(
    entries.filter(([path, content]) => {
      size += path.length + content.length;
      return size <= MOST_KEPT;
    }),
  );
}

/** The folder of the outermost program among `entries`, with its slash. Paths are kept from there. */
export function homeOf(entries: Entry[]): string {
  const folders = entries
    .filter(({ path }) => isProgram(path))
    .map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
  return folders.sort((a, b) => a.split("/").length - b.split("/").length)[0] ?? "";
}

export class Folder {
  readonly files = new Store<DataFiles>({});

  /** With a `keeper`, it outlasts the page. */
  constructor(private readonly keeper?: Keeper<Beside>) {}

  /** Takes in what is kept, now and as a work file or another tab adds to it, until the returned function is called. */
  follow(): () => void {
    const take = (): void =>
      this.files.set({ ...this.files.value, ...this.keeper?.held.value?.data.files });
    take();
    return this.keeper?.held.subscribe(take) ?? take;
  }

  /** Adds or replaces files, and removes those that are null. */
  change(changes: Record<string, string | null>): void {
    const entries = Object.entries({ ...this.files.value, ...changes });
    const present = entries.filter((entry): entry is [string, string] => isBase64(entry[1]));
    this.files.set(Object.fromEntries(present.slice(0, MOST_FILES)));
    this.keeper?.change({ files: storable(this.files.value) });
  }

  /** Takes the data files among those that the pupil opened. True if there is nothing else to open. */
  bring(entries: Entry[]): boolean {
    const start = homeOf(entries);
    const data = entries.filter(
      ({ path, base64 }) => base64 !== undefined && !isProgram(path) && path.startsWith(start),
    );
    if (data.length > 0) {
      this.add(
        Object.fromEntries(data.map(({ path, base64 = "" }) => [path.slice(start.length), base64])),
      );
    }
    return data.length > 0 && data.length === entries.length;
  }

  asFiles(): File[] {
    return Object.entries(this.files.value).map(([path, content]) => fileOf(path, content));
  }

  /** True for a file that will be gone when the page closes, unlike the others. */
  isTooLarge(path: string): boolean {
    return !!this.keeper && !(path in (this.keeper.held.value?.data.files ?? {}));
  }

  /** Says what was added. No earlier version of data is kept, so what it replaces is offered back. */
  private add(added: DataFiles): void {
    const replaced = Object.entries(this.files.value).filter(
      ([path, content]) => Object.hasOwn(added, path) && added[path] !== content,
    );
    this.change(added);
    if (replaced.length > 0) {
      const names = replaced.map(([path]) => path).join(", ");
      const run = (): void => this.change(Object.fromEntries(replaced));
      const text = translate("workshop.folder.replaced", { names });
      notify({ text, action: { key: "workshop.folder.restore", run }, kind: "problem" });
    } else {
      const count = Object.keys(added).length;
      notify({ text: translate("workshop.folder.added", { count }), kind: "news" });
    }
  }
}

export function fileOf(path: string, content: string): File {
  return new File([blobOf({ path, text: "", base64: content })], path);
}
