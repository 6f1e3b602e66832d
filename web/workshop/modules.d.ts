declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare module "unbzip2-stream/lib/bzip2.js" {
  type Bits = (count: number) => number;
  const bzip2: {
    array(bytes: Uint8Array): Bits;
    header(bits: Bits): number;
    /** Writes one block. Null after the last. */
    decompress(
      bits: Bits,
      write: (byte: number) => void,
      block: Int32Array,
      size: number,
      crc: number,
    ): number | null;
  };
  export default bzip2;
}
