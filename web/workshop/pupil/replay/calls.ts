// The calls that can be made of a pupil's functions, with the values that a grid gives.

import type { Given } from "../../python/jobs";

/** Brackets, with one more pair inside them at most. */
const ARGUMENTS = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`;

/** The parameters that have no default value. */
function neededIn(list: string): string[] {
  let plain = list;
  // Annotations and default values have commas of their own.
  for (let last = ""; last !== plain; plain = plain.replace(/[[({][^[\](){}]*[\])}]/g, "")) {
    last = plain;
  }
  const needed = plain.split(",").filter((parameter) => /^\s*[^\s*/][^=]*$/.test(parameter));
  return needed.map((parameter) => parameter.split(":")[0]?.trim() ?? "");
}

/** The needed parameters of each function that `source` defines after that `margin`, by its name. */
function definitionsIn(source: string, margin: string): Map<string, string[]> {
  const pattern = new RegExp(String.raw`^${margin}def +(\S+?) *\(([^#]*?)\)[^()\n]*:`, "gm");
  return new Map(
    [...source.matchAll(pattern)].map(([, name = "", list = ""]) => [name, neededIn(list)]),
  );
}

/** The variables that `call` reads and does not set itself. */
function variablesOf(call: string): string[] {
  const code = call.replace(/"[^"]*"|'[^']*'/g, "");
  const names = [...code.matchAll(/(?<![.\p{L}\d_])([\p{L}_][\p{L}\d_]*) *(\(|=(?!=))?/gu)];
  const others = new Set(names.flatMap(([, name, next]) => (next === "=" ? name : [])));
  return names.flatMap(([, name = "", next]) => (next || others.has(name) ? [] : name));
}

/** The part of `given` that `call` names, in the order of `given`. */
export function namedBy(call: string, given: Given): Given {
  const names = variablesOf(call);
  return Object.fromEntries(Object.entries(given).filter(([name]) => names.includes(name)));
}

export function usesAny(call: string, given: Given): boolean {
  return variablesOf(call).some((name) => Object.hasOwn(given, name));
}

/** True if `call` needs something, and `given` has it all. */
export function canBeMade(call: string, given: Given): boolean {
  return usesAny(call, given) && variablesOf(call).every((name) => Object.hasOwn(given, name));
}

/** The first call of `name` that the visible tests compare with something, if it is on one line. */
function callInTests(tests: string, name: string): string | undefined {
  const calls = tests.matchAll(/^assert +((\S+?)\(.*?\)) *(?:==|is )/gm);
  return [...calls].find(([, , called]) => called === name)?.[1];
}

/** The methods that the visible tests call for their effect alone, before they do so with `name`. */
function leadingTo(name: string, tests: string): string[] {
  const called = [...tests.matchAll(/^\s*\w+\.(\w+)\(\)$/gm)].map(([, method = ""]) => method);
  return called.slice(0, Math.max(0, called.indexOf(name)));
}

/** A call of each method, on an object that holds the grid or else is made as the tests do it. */
function methodCalls(kind: string, body: string, tests: string, given: Given): [string, string][] {
  const methods = definitionsIn(body, body.match(/^[ \t]+(?=def )/m)?.[0] ?? "");
  const parameters = methods.get("__init__")?.slice(1) ?? [];
  const usual = `${kind}(${parameters.join(", ")})`;
  const inTests = (rest: string): string | undefined =>
    canBeMade(usual, given) ? undefined : tests.match(`\\b${kind}${ARGUMENTS}${rest}`)?.[0];
  const attributes = new Set([...body.matchAll(/self\.(\w+) *=(?!=)/g)].map(([, name]) => name));
  const grids = Object.keys(given).filter(
    (name) => attributes.has(name) && given[name]?.startsWith("[[") && !parameters.includes(name),
  );
  const callOf = (name: string, [, ...needed]: string[]): string =>
    inTests(`\\.${name}${ARGUMENTS}`) ??
    [
      `obj = ${inTests("") ?? usual}`,
      ...grids.map((grid) => `obj.${grid} = ${grid}`),
      ...leadingTo(name, tests).map((method) => `obj.${method}()`),
      `obj.${name}(${needed.join(", ")})`,
    ].join("; ");
  return [...methods]
    .filter(([name]) => /^[\p{L}][\p{L}\d_]*$/u.test(name))
    .map(([name, needed]) => [name, callOf(name, needed)]);
}

/** A call of each function and method of `source`, by its name: on `given`, or as in the `tests`. */
export function callsIn(source: string, tests: string, given: Given): Map<string, string> {
  const functions = [...definitionsIn(source, "")].map(([name, needed]): [string, string] => {
    const call = `${name}(${needed.join(", ")})`;
    return [name, canBeMade(call, given) ? call : (callInTests(tests, name) ?? call)];
  });
  const classes = source.matchAll(/^class +([\p{L}\d_]+).*\n((?:(?:[ \t#].*)?(?:\n|$(?!\n)))*)/gmu);
  const methods = [...classes].flatMap(([, kind = "", body = ""]) =>
    methodCalls(kind, body, tests, given),
  );
  return new Map([...methods, ...functions]);
}
