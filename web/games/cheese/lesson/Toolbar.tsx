import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { PARTS, type Part } from "./progress";

interface Props {
  part: Part;
  onPart(part: Part): void;
  onChoose(): void;
  onEdit(): void;
  onPlay(): void;
}

export function Toolbar({ part, onPart, onChoose, onEdit, onPlay }: Props): JSX.Element {
  const t = useText();
  const parts = useRef<HTMLElement>(null);
  // Changing grid replaces the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) {
      parts.current?.focus({ preventScroll: true });
    }
  }, []);
  const tools = [
    { icon: "cycle", label: t("page.lesson.choose"), onClick: onChoose },
    { icon: "pencil", label: t("page.lesson.edit"), onClick: onEdit },
    { icon: "route", label: t("page.lesson.play"), onClick: onPlay },
  ] as const;
  return (
    <div class="lesson-bar">
      <nav ref={parts} tabIndex={-1} class="lesson-parts" aria-label={t("page.lesson.parts")}>
        {PARTS.map((each) => (
          <Button key={each} pressed={each === part} onClick={() => onPart(each)}>
            {t(`page.lesson.part.${each}`)}
          </Button>
        ))}
      </nav>
      <div class="lesson-tools">
        {tools.map((tool) => (
          <Button key={tool.icon} kind="quiet" {...tool}>
            {tool.label}
          </Button>
        ))}
      </div>
    </div>
  );
}
