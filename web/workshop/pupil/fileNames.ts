// What a pupil may call a file. It must be imported under that name, here and on any computer.

import { refusal } from "../../shared/engine/catalogue";
import { embedded } from "../../shared/engine/thread";

const LONGEST = 40;
/** What runs beside a pupil's code is imported as a standard module is. */
const WORKSHOPS_MODULES = ["desk", "harness", "js", "pyodide"];
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export function moduleOf(path: string): string {
  return path.replace(/\.py$/i, "");
}

/** The name of a Python file from what was `typed`, or else a `Refusal` that says what is wrong. */
export function fileNamed(typed: string, taken: string[]): string {
  const module = moduleOf(typed.trim());
  const name = `${module}.py`;
  // Windows tells no two names apart by their case.
  const isLike = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();
  const twin = taken.find((path) => isLike(path, name));
  const reserved = [...embedded("reserved").split(" "), ...WORKSHOPS_MODULES];
  if (module === "") {
    throw refusal("workshop.file.no_name");
  }
  if (/[/\\]/.test(module)) {
    throw refusal("workshop.file.path");
  }
  if (/\.[a-z]+$/i.test(typed.trim()) && module === typed.trim()) {
    throw refusal("workshop.file.extension");
  }
  if (!/^[a-z]\w*$/i.test(module)) {
    throw refusal("workshop.file.letters");
  }
  if (name.length > LONGEST) {
    throw refusal("workshop.file.long", { count: LONGEST });
  }
  if (twin) {
    throw refusal("workshop.file.taken", { name: twin });
  }
  if (reserved.some((each) => isLike(each, module))) {
    throw refusal("workshop.file.python", { module });
  }
  if (WINDOWS_DEVICES.test(module)) {
    throw refusal("workshop.file.windows", { name });
  }
  return name;
}
