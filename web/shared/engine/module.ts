import createEngine from "marelle-engine";

/** Answers a request in JSON with a reply in JSON. */
export type Engine = (request: string) => string;

export async function startEngine(
  wasmBinary: Uint8Array,
  onProgress: (done: number) => void = () => {},
): Promise<Engine> {
  const module = await createEngine({ wasmBinary, onProgress });
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    // Making room may grow the memory, so HEAPU8 is read afterwards.
    const address = module._request_buffer(bytes.length);
    module.HEAPU8.set(bytes, address);
    return module.UTF8ToString(module._answer_request());
  };
}
