import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Content } from "../../shared/engine/protocol";
import { Button } from "../../shared/ui/Button";

/** Far more than any puzzle that can be played, and little enough to hold several times over. */
export const LARGEST_FILE_MB = 16;

/** The file's bytes, for the engine to decode; null if it is too large or cannot be read. */
export function contentOf(file: File): Promise<Content | null> {
  return new Promise((resolve) => {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      resolve(null);
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export function FileButton({
  text,
  onPick,
}: {
  text: string;
  onPick(file: File): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Emptied, so that picking the same file again is heard too.
    currentTarget.value = "";
    if (file) {
      onPick(file);
    }
  };
  return (
    <>
      <Button icon="open" class="file" onClick={() => input.current?.click()}>
        {text}
      </Button>
      <input ref={input} type="file" hidden onChange={picked} />
    </>
  );
}
