// The calls that can be made of a pupil's functions, with the values that a grid gives.

import type { Given } from "../../python/jobs";

/** A call of each function defined at the margin of `source`, by its name. */
export function callsIn(source: string): Map<string, string> {
  const calls = new Map<string, string>();
  for (const [, name = "", list = ""] of source.matchAll(/^def +(\S+?) *\(([^#]*?)\)[^()\n]*:/gm)) {
    let plain = list;
    // Annotations and default values have commas of their own.
    for (let last = ""; last !== plain; plain = plain.replace(/[[({][^[\](){}]*[\])}]/g, "")) {
      last = plain;
    }
    const needed = plain.split(",").filter((parameter) => /^\s*[^\s*/][^=]*$/.test(parameter));
    calls.set(
      name,
      `${name}(${needed.map((parameter) => parameter.split(":")[0]?.trim()).join(", ")})`,
    );
  }
  return calls;
}

/** The part of `given` that `call` names, in the order of `given`. */
export function namedBy(call: string, given: Given): Given {
  const words: string[] = call.match(/[\p{L}\d_]+/gu) ?? [];
  return Object.fromEntries(Object.entries(given).filter(([name]) => words.includes(name)));
}

/** True if `given` has every argument of a call that `callsIn` made. */
export function canBeMade(call: string, given: Given): boolean {
  const names = call.slice(call.indexOf("(") + 1, -1);
  return names !== "" && names.split(", ").every((name) => name in given);
}

/** The first call of `name` that the visible tests compare with something, if it is on one line. */
export function callInTests(tests: string, name: string): string | undefined {
  const calls = tests.matchAll(/^assert +((\S+?)\(.*?\)) *(?:==|is )/gm);
  return [...calls].find(([, , called]) => called === name)?.[1];
}
