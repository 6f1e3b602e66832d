/** What Emscripten makes of src/wasm/workshop/binding.cpp. */
declare module "marelle-workshop" {
  export interface WorkshopModule {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _workshop_buffer(size: number): number;
    _workshop_answer(): number;
  }

  export default function createModule(options: {
    wasmBinary: Uint8Array;
  }): Promise<WorkshopModule>;
}
