declare module "*.css";

/** What Emscripten makes of src/wasm/binding.cpp. */
declare module "marelle-engine" {
  export interface EngineModule {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _request_buffer(size: number): number;
    _answer_request(): number;
  }

  export default function createEngine(options: {
    wasmBinary: Uint8Array;
    onProgress(done: number): void;
  }): Promise<EngineModule>;
}
