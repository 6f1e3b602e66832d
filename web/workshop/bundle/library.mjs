// Python's standard library, with our own packages and with bytecode for what every start imports.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { rootFolder, webFolder } from "../../scripts/paths.mjs";
import { kept } from "./kept.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");

function modulesOf(name, folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".py"))
    .map((file) => ({ folder: `/own/${name}`, name: file, text: read(folder, file) }));
}

function systemLibrary() {
  const where = "import sysconfig; print(sysconfig.get_path('stdlib'))";
  const python = existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
  return execFileSync(python, ["-c", where], { encoding: "utf8" }).trim();
}

/** The comment at the top of turtle.py, which compiling leaves out. */
export function turtleNotice() {
  return read(systemLibrary(), "turtle.py")
    .match(/^(#.*\n)*/)[0]
    .replace(/^# ?/gm, "")
    .trim();
}

/** Pyodide leaves these out. They are the system's own, which python3-tk provides. */
function tkinterAndTurtle() {
  const folder = systemLibrary();
  const isUsable = ({ name }) => !["__main__.py", "tix.py"].includes(name);
  return [
    ...modulesOf("tkinter", join(folder, "tkinter")).filter(isUsable),
    { folder: "/own", name: "turtle.py", text: read(folder, "turtle.py") },
  ];
}

/** The zip's path. */
export function library() {
  const files = [
    ...modulesOf("desk", join(webFolder, "workshop/python/desk")),
    ...modulesOf("harness", join(rootFolder, "data/harness")),
    ...modulesOf("_tkinter", join(rootFolder, "data/tk")),
    ...tkinterAndTurtle(),
  ];
  const scripts = ["python/preload.py", "bundle/library.py"].map((path) =>
    read(webFolder, "workshop", path),
  );
  return kept([version, JSON.stringify(files), ...scripts], async () => {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
    for (const { folder, name, text } of files) {
      python.FS.mkdirTree(folder);
      python.FS.writeFile(`${folder}/${name}`, text);
    }
    python.runPython('import sys; sys.path.append("/own"); sys.dont_write_bytecode = True');
    for (const script of [...scripts, 'write_library("/tmp/library.zip")']) {
      python.runPython(script);
    }
    return python.FS.readFile("/tmp/library.zip");
  });
}
