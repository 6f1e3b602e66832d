// Python's standard library, with our own packages and with bytecode for what every start imports.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { buildFolder, rootFolder, webFolder } from "../../scripts/paths.mjs";

const PACKAGES = [join(webFolder, "workshop/python/desk"), join(rootFolder, "data/harness")];
const read = (...path) => readFileSync(join(...path), "utf8");

/** The zip's bytes. It takes seconds to make, so it is kept until a source changes. */
export async function library() {
  const files = PACKAGES.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".py"))
      .map((name) => ({ folder: `/own/${basename(folder)}`, name, text: read(folder, name) })),
  );
  const scripts = ["python/preload.py", "bundle/library.py"].map((path) =>
    read(webFolder, "workshop", path),
  );
  const digest = createHash("sha256").update(JSON.stringify([version, files, scripts]));
  const kept = join(buildFolder, "python", `${digest.digest("hex").slice(0, 16)}.zip`);
  if (!existsSync(kept)) {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    for (const { folder, name, text } of files) {
      python.FS.mkdirTree(folder);
      python.FS.writeFile(`${folder}/${name}`, text);
    }
    python.runPython('import sys; sys.path.append("/own"); sys.dont_write_bytecode = True');
    for (const script of [...scripts, 'write_library("/tmp/library.zip")']) {
      python.runPython(script);
    }
    mkdirSync(join(buildFolder, "python"), { recursive: true });
    writeFileSync(kept, python.FS.readFile("/tmp/library.zip"));
  }
  return readFileSync(kept);
}
