import type { JSX, Ref } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reporting } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { type Picked, pickedByDrop, pickedFrom } from "./picked";

type Take = (picked: Promise<Picked[]>) => void;

interface Props {
  children?: string;
  label?: string;
  /** Chooses a folder instead of files. */
  folder?: boolean;
  kind?: "primary" | "quiet";
  onPick: Take;
}

/** It is unseen, and a click on `input` opens the browser's own dialog. */
export function FileInput({
  input,
  folder,
  onPick,
}: Pick<Props, "folder" | "onPick"> & { input: Ref<HTMLInputElement> }): JSX.Element {
  return (
    <input
      ref={input}
      type="file"
      hidden
      multiple
      {...(folder ? { webkitdirectory: true } : {})}
      onChange={({ currentTarget }) => {
        onPick(Promise.resolve(pickedFrom(currentTarget.files)));
        // So that the same file can be chosen again once it is corrected.
        currentTarget.value = "";
      }}
    />
  );
}

export function PickButton({ children, label, folder, kind, onPick }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="open" kind={kind} label={label} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <FileInput {...{ input, folder, onPick }} />
    </>
  );
}

/** Takes the files dropped anywhere on the page. True while some are held over it. */
export function useDrop(take: Take): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) {
        return;
      }
      // The editor would paste the file, and the browser would leave the page for it.
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") {
        take(pickedByDrop(event.dataTransfer));
      }
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [take]);
  return over;
}

export interface Opening {
  /** For a `PickButton`. */
  open: Take;
  over: boolean;
  /** Why the last files could not be taken. */
  problem: string;
  setProblem(text: string): void;
}

/** Gives `take` the files that are dropped on the page, or picked. */
export function useOpening(take: (picked: Picked[]) => Promise<void>): Opening {
  const [problem, setProblem] = useState("");
  const open: Take = (picked) => {
    setProblem("");
    reporting(async () => take(await picked), setProblem);
  };
  return { open, over: useDrop(open), problem, setProblem };
}
