// The licence notices that must travel with a one-file page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rootFolder, webFolder } from "./paths.mjs";

/** What the WebAssembly engine is compiled with. */
const ENGINE_LIBRARIES = `In the engine:
{fmt}: Copyright (c) 2012 - present, Victor Zverovich (MIT licence)
JSON for Modern C++: Copyright (c) 2013-2022 Niels Lohmann (MIT licence)
Emscripten: Copyright (c) 2010-2014 Emscripten authors (MIT licence)
musl: Copyright (c) 2005-2020 Rich Felker, et al. (MIT licence)
libc++: the LLVM Project (Apache License 2.0 with LLVM Exceptions)
tl::expected: Sy Brand (CC0 1.0)
utfcpp: Copyright 2006 Nemanja Trifunovic (Boost Software License 1.0)
The text of the MIT licence is given above.`;

function packageNotice(name) {
  const folder = join(webFolder, "node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) {
    throw new Error(`${name} is bundled but has no licence file`);
  }
  return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}`;
}

/** The notices of Marelle, of each npm package among esbuild's `inputs`, and of the engine. */
export function notices(inputs) {
  const names = inputs.flatMap((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []);

  return [
    `Marelle\n\n${readFileSync(join(rootFolder, "LICENSE"), "utf8").trim()}`,
    ...[...new Set(names)].sort().map(packageNotice),
    ENGINE_LIBRARIES,
  ].join("\n\n* * *\n\n");
}
