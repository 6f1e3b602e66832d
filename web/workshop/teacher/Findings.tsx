import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { Icon } from "../../shared/ui/Icon";
import type { Finding } from "../engine/protocol";
import { Sentence } from "../Markdown";

interface Props {
  findings: Finding[];
  /** With it, each finding that has a line leads there. */
  onShow?(finding: Finding): void;
}

/** What a teacher is told of their exercise. */
export function Findings({ findings, onShow }: Props): JSX.Element {
  const t = useText();
  return (
    <>
      {findings.map((finding) => (
        <p key={finding.text} class={finding.ok ? "won" : "verdict"}>
          <Icon name={finding.ok ? "check" : "close"} /> <Sentence text={finding.text} />{" "}
          {onShow && !!finding.line && (
            <button type="button" class="link" onClick={() => onShow(finding)}>
              {t("workshop.go_to_line", { line: finding.line })}
            </button>
          )}
        </p>
      ))}
    </>
  );
}
