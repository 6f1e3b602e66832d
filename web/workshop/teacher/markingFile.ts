// A saved marking is a zip: the engine's document, the PDFs, and the exercise unless it is built in.

import { refusal, translate } from "../../shared/engine/catalogue";
import type { Reply } from "../../shared/engine/protocol";
import { type Fields, isFields } from "../../shared/storage/local";
import { download } from "../../shared/ui/download";
import { notify } from "../../shared/ui/notices";
import { interpretOwn, type Own, ownOf, type Task } from "../course/exercises";
import { filesIn, writeZip } from "../files/zip";
import { checksumOf, type Reader } from "./reports";

const [MARKING, EXERCISE] = ["marking.json", "exercise.json"];

export interface OpenedMarking {
  text: string;
  /** The name of its exercise, and that exercise if it is a teacher's own. */
  name: string;
  own: Own | null;
  /** The functions that its scale has points for. */
  functions: string[];
  reports: Map<number, Reader>;
  /** Those of the PDFs, which a document of version 1 lacks. */
  checksums: { serial: number; checksum: string }[];
}

export async function downloadMarking(
  task: Task,
  saved: Reply<"class.save">,
  reports: Map<number, Reader>,
): Promise<void> {
  const files = [new File([saved.text], MARKING)];
  const own = ownOf(task.id);
  if (own) {
    files.push(new File([JSON.stringify(own)], EXERCISE));
  }
  const lost: string[] = [];
  for (const { serial, path } of saved.files) {
    await reports
      .get(serial)?.()
      .then(
        (pdf) => files.push(new File([pdf], `${serial}.pdf`)),
        () => lost.push(path),
      );
  }
  download(`${translate("class.saved.name", { name: task.name })}.marelle`, await writeZip(files));
  if (lost.length > 0) {
    notify({ text: translate("class.saved.lost", { files: lost.join(", ") }), kind: "loss" });
  }
}

function fieldsOf(text: string): Fields {
  const value: unknown = JSON.parse(text);
  return isFields(value) ? value : {};
}

function functionsAmong(criteria: unknown): string[] {
  const keys = Array.isArray(criteria) ? criteria.filter(isFields).map(({ key }) => key) : [];
  return keys.flatMap((key) => String(key).match(/^function (.+)/)?.[1] ?? []);
}

async function contentOf(zip: Blob): Promise<OpenedMarking> {
  const files = await filesIn(zip);
  const textOf = async (name: string) => (await files.get(name)?.())?.text();
  const text = (await textOf(MARKING)) ?? "";
  const { exercise, version, criteria } = fieldsOf(text);
  const own = interpretOwn(fieldsOf((await textOf(EXERCISE)) ?? "{}"));
  const reports = new Map<number, Reader>();
  const checksums: OpenedMarking["checksums"] = [];
  for (const [path, read] of [...files].filter(([path]) => /^\d{1,9}\.pdf$/.test(path))) {
    const serial = Number.parseInt(path, 10);
    reports.set(serial, read);
    if (version === 1) {
      checksums.push({ serial, checksum: await read().then(checksumOf, () => "") });
    }
  }
  const functions = functionsAmong(criteria);
  return { text, name: String(exercise), own, functions, reports, checksums };
}

/** It is read into memory, since the next save may replace the file on the disk. */
export function readMarking(file: File): Promise<OpenedMarking> {
  return file
    .arrayBuffer()
    .then((bytes) => contentOf(new Blob([bytes])))
    .catch(() => Promise.reject(refusal("class.saved.damaged", {})));
}
