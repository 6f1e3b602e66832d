// Adding a file to an exercise and removing one, along with the line that names it.

import { bytesOf } from "../../../shared/engine/base64";
import { refusal } from "../../../shared/engine/catalogue";
import type { Entry, TextFile } from "../../engine/protocol";

const HEADER = /^#[ -]*MARELLE *: *exercise\b.*\n/im;
const GIVEN = /^# *files\s*:(.*)\n/im;

export const isMarkdown = (path: string): boolean => path.endsWith(".md");
const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function isPicture(path: string): boolean {
  return /\.(png|jpe?g|gif|webp|svg)$/i.test(path);
}

/** What is not plain UTF-8 stays as bytes, which cannot be edited. */
export function fileOfEntry({ path, base64 }: Entry): TextFile {
  if (!base64) {
    throw refusal("workshop.adapt.unread", { file: path });
  }
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesOf(base64));
  return text.includes("\0") || text.includes("\ufffd")
    ? { path, text: "", base64 }
    : { path, text };
}

/** `source`, where the header's line `files` lists what `change` makes of its paths. */
function withGiven(source: string, change: (paths: string[]) => string[]): string {
  const listed = source.match(GIVEN)?.[1]?.split(",") ?? [];
  const paths = [...new Set(change(listed.map((path) => path.trim()).filter(Boolean)))];
  const line = paths.length > 0 ? `# files: ${paths.join(", ")}\n` : "";
  if (GIVEN.test(source) || !line) {
    return source.replace(GIVEN, () => line);
  }
  return HEADER.test(source)
    ? source.replace(HEADER, (heading) => heading + line)
    : `${source}\n# --- MARELLE:exercise --- #\n${line}`;
}

function addressOf(path: string): string {
  return path.replace(/[ #%()?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** The place inside the exercise's folder where a `statement` looks for a picture of that name. */
function placeWanted(statement: string, name: string): string | undefined {
  const addresses = [...statement.matchAll(/(?:\]\(|src=["'])(?:\.\/)?([^\s"')]+)/g)];
  return addresses
    .map(([, address = ""]) => address)
    .find((address) => baseName(address) === name && !/^\/|:|\.\./.test(address));
}

function edited(files: TextFile[], rank: number, edit: (text: string) => string): TextFile[] {
  return files.map((file, at) => (at === rank ? { ...file, text: edit(file.text) } : file));
}

/** The file that one of that name would replace. */
export function namesakeOf(files: TextFile[], path: string): TextFile | undefined {
  return files.find((old) => old.path === path || baseName(old.path) === path);
}

/** A new picture is shown at the end of the statement, and another new file is handed out. */
export function withFile(files: TextFile[], file: TextFile): TextFile[] {
  const old = namesakeOf(files, file.path);
  if (old) {
    return files.map((each) => (each === old ? { ...file, path: old.path } : each));
  }
  if (isPicture(file.path)) {
    const path = placeWanted(files[1]?.text ?? "", baseName(file.path));
    const show = (text: string): string => `${text.trimEnd()}\n\n![](${addressOf(file.path)})\n`;
    return path ? [...files, { ...file, path }] : [...edited(files, 1, show), file];
  }
  if (/[,:]/.test(file.path)) {
    throw refusal("workshop.adapt.bad_name", { file: file.path });
  }
  const give = (source: string): string => withGiven(source, (paths) => [...paths, file.path]);
  return [...(isMarkdown(file.path) ? files : edited(files, 0, give)), file];
}

export function withoutFile(files: TextFile[], path: string): TextFile[] {
  const withhold = (source: string): string =>
    withGiven(source, (paths) => paths.filter((other) => other !== path));
  const hide = (statement: string): string =>
    statement.replace(/!\[[^\]]*\]\(([^)]*)\)(\{[^}]*\})?/g, (picture, address: string) =>
      [path, addressOf(path)].includes(address) ? "" : picture,
    );
  return edited(files, 0, withhold)
    .filter((file) => file.path !== path)
    .map((file) => (isMarkdown(file.path) ? { ...file, text: hide(file.text) } : file));
}
