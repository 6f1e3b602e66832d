// A file holds a whole term, and a partner is only credited with the exercises that the two did.

import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { Switch } from "../../shared/ui/fields";
import { taskNamed } from "./exercises";
import { savedAsTheyAre } from "./filed";
import type { Pupil } from "./pupils";
import { begun, codeOf } from "./work";

/** What a pupil who names a new partner most likely did alone: what they had saved, but for the latest. */
export function likelySolo(pupil: Pupil): string[] {
  const timeOf = (id: string): number => codeOf(pupil, id).all()[0]?.at ?? 0;
  const [latest] = begun(pupil).sort((a, b) => timeOf(b) - timeOf(a));
  return savedAsTheyAre(pupil).filter((id) => id !== latest);
}

interface Props {
  pupil: Pupil;
  solo: string[];
  onChange(solo: string[]): void;
}

export function DoneTogether({ pupil, solo, onChange }: Props): JSX.Element | null {
  const t = useText();
  const line = (id: string): JSX.Element => (
    <Switch
      key={id}
      label={taskNamed(id)?.title ?? id}
      checked={!solo.includes(id)}
      onChange={(isShared) =>
        onChange(isShared ? solo.filter((other) => other !== id) : [...solo, id])
      }
    />
  );
  return begun(pupil).length > 0 ? (
    <fieldset class="field">
      <legend>{t("workshop.who.together")}</legend>
      {begun(pupil).map(line)}
    </fieldset>
  ) : null;
}
