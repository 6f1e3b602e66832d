import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildFolder } from "../../scripts/paths.mjs";

const folder = join(buildFolder, "kept");

/** The path of a file with what `make` gives, which is slow. Its name changes with the `sources`. */
export async function kept(sources, make) {
  const digest = createHash("sha256");
  for (const source of sources) {
    digest.update(`${source.length} `).update(source);
  }
  const path = join(folder, digest.digest("hex").slice(0, 24));
  if (!existsSync(path)) {
    const bytes = await make();
    mkdirSync(folder, { recursive: true });
    // A build that is stopped must not leave half a file under the right name.
    writeFileSync(`${path}.part`, bytes);
    renameSync(`${path}.part`, path);
  }
  return path;
}
