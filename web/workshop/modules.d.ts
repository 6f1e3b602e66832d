declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

// Temml's own sources bundle into 38 KB less than its main file.
declare module "temml/temml.js" {
  export { default } from "temml";
}
