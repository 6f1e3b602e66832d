// A saved table is a zip: the engine's document, the PDFs, and the teacher's own exercises.

import { refusal, translate } from "../../../shared/engine/catalogue";
import { isFields } from "../../../shared/storage/local";
import { download } from "../../../shared/ui/download";
import { interpretOwn, type Own } from "../../course/exercises";
import { filesIn, writeZip } from "../../files/zip";
import type { Reader } from "../reports";

const [TERM, EXERCISES] = ["term.json", "exercises.json"];

export interface SavedTerm {
  text: string;
  exercises: Own[];
  /** By their checksum. */
  reports: Map<string, Reader>;
}

export async function downloadTerm({ text, exercises, reports }: SavedTerm): Promise<void> {
  const files = [new File([text], TERM), new File([JSON.stringify(exercises)], EXERCISES)];
  for (const [checksum, read] of reports) {
    files.push(new File([await read()], `${checksum}.pdf`));
  }
  const name = translate("class.saved.name", { name: translate("term.saved.name") });
  download(`${name}.marelle`, await writeZip(files));
}

function exercisesIn(value: unknown): Own[] {
  return (Array.isArray(value) ? value : [null]).map((item) => {
    const own = isFields(item) && interpretOwn(item);
    if (!own) {
      throw refusal("class.saved.damaged");
    }
    return own;
  });
}

async function contentOf(zip: Blob): Promise<SavedTerm | undefined> {
  const files = await filesIn(zip);
  const textOf = async (name: string) => (await files.get(name)?.())?.text();
  const text = await textOf(TERM);
  if (text === undefined) {
    return undefined;
  }
  const pdfs = [...files].filter(([path]) => /^\d+\.pdf$/.test(path));
  return {
    text,
    exercises: exercisesIn(JSON.parse((await textOf(EXERCISES)) ?? "[]")),
    reports: new Map(pdfs.map(([path, read]) => [path.replace(".pdf", ""), read])),
  };
}

/** Undefined for the marking of one exercise. It is read into memory, since the next save may replace the file. */
export function readTerm(file: File): Promise<SavedTerm | undefined> {
  return file
    .arrayBuffer()
    .then((bytes) => contentOf(new Blob([bytes])))
    .catch(() => Promise.reject(refusal("class.saved.damaged")));
}
