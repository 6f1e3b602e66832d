// What a class's desk and the class's table both have above their rows.

import type { ComponentChildren, JSX } from "preact";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { PickButton } from "../files/FileInputs";
import { discarding } from "./saving";
import type { Dropped } from "./useDropped";

export function Pickers({
  dropped,
  primary,
}: {
  dropped: Dropped;
  primary?: boolean;
}): JSX.Element {
  const t = useText();
  return (
    <>
      <PickButton folder kind={primary ? "primary" : "quiet"} onPick={dropped.take}>
        {t("class.pick_folder")}
      </PickButton>
      <PickButton kind={primary ? undefined : "quiet"} onPick={dropped.take}>
        {t("class.pick_files")}
      </PickButton>
    </>
  );
}

/** Does `action`, after which what was said of the last drop no longer holds. */
export function forgettingDrop(dropped: Dropped, action: () => void): () => void {
  return () => {
    dropped.tell({});
    reporting(action);
  };
}

interface Props {
  marking: {
    value: { running: boolean; unsaved: boolean };
    stop(): void;
    resume(): void;
    save(): Promise<void>;
    clear(): void;
  };
  dropped: Dropped;
  /** How many hand-ins there are, and how many of them wait to be marked. */
  total: number;
  waiting: number;
  canMark?: boolean;
  /** The buttons that undo and redo. */
  children: ComponentChildren;
}

export function Toolbar(props: Props): JSX.Element {
  const t = useText();
  const { marking, dropped, total, waiting, canMark = true } = props;
  const { running, unsaved } = marking.value;
  const clear = forgettingDrop(dropped, () => marking.clear());
  return (
    <div class="row">
      <h2 aria-live="polite">{t("class.progress", { count: total - waiting, total })}</h2>
      {waiting > 0 && <progress aria-hidden="true" value={total - waiting} max={total} />}
      {waiting > 0 && canMark && (
        <Button
          icon={running ? "pause" : "play"}
          onClick={() => (running ? marking.stop() : marking.resume())}
        >
          {t(running ? "class.stop" : "class.resume")}
        </Button>
      )}
      <span class="gap" />
      {props.children}
      <Pickers dropped={dropped} />
      <Button
        kind={unsaved ? "primary" : undefined}
        icon={unsaved ? "download" : "check"}
        onClick={() => reporting(() => marking.save())}
      >
        {t("class.save")}
      </Button>
      <Button
        kind="quiet"
        icon="trash"
        label={t("class.clear")}
        onClick={() => discarding(marking, clear)}
      />
    </div>
  );
}
