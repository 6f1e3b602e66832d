import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import type { Group } from "../group";
import type { Moved, Pupil } from "../protocol";

function MovedFile({ moved: { text, lines } }: { moved: Moved }): JSX.Element {
  return (
    <>
      <p>{text}</p>
      {lines.length > 0 && (
        <pre class="moved">
          {lines.map(({ added, number, text: code }) => {
            const Line = added ? "ins" : "del";
            const margin = `${String(number).padStart(3)} ${added ? "+" : "−"} `;
            return <Line key={margin}>{margin + code}</Line>;
          })}
        </pre>
      )}
    </>
  );
}

/** The pupil's versions that are not marked, the latest first, with what moved since. */
export function Earlier(props: { group: Group; row: number; pupil: Pupil }): JSX.Element {
  const t = useText();
  const { group, row, pupil } = props;
  const versions = pupil.earlier.map(({ mark, moved }, rank) => (
    <details key={rank} class="earlier">
      <summary>
        {mark ? t("class.pupil.earlier.worth", { mark }) : t("class.pupil.earlier")}
      </summary>
      {moved.map((each) => (
        <MovedFile key={each.text} moved={each} />
      ))}
      <Button icon="undo" onClick={() => group.change({ change: "restore", row, rank })}>
        {t("class.pupil.earlier.back")}
      </Button>
    </details>
  ));
  return <>{versions.reverse()}</>;
}
