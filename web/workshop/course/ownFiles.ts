// A teacher's own exercise, as files to give back.

import { bytesOf } from "../../shared/engine/base64";
import type { Own } from "./exercises";

export function filesOf({ entries }: Own): File[] {
  return entries.flatMap(({ path, base64 }) =>
    base64 === undefined ? [] : new File([bytesOf(base64)], path),
  );
}

/** The name of its folder, which may give the exercise its own; or else that of its file. */
export function nameOf({ id, name, entries }: Own): string {
  const file = entries.find(({ path }) => path.endsWith(".py"))?.path.split("/")[0];
  return (name || file || id).replace(/\.(zip|py)$/i, "");
}
