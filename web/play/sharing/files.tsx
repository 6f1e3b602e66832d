import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { refusal } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";

/** Far more than any puzzle that can be played, and little enough to hold several times over. */
const LARGEST_FILE_MB = 16;

/** The file's bytes, for the engine to decode. It is refused if too large or unreadable. */
export function contentOf(file: File, megabytes = LARGEST_FILE_MB): Promise<{ base64: string }> {
  return new Promise((done, reject) => {
    const refuse = (): void => reject(refusal("page.open.unreadable", { megabytes }));
    if (file.size > megabytes * 1e6) {
      refuse();
      return;
    }
    const reader = new FileReader();
    reader.onload = () => done({ base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = refuse;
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
