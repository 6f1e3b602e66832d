import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startCode } from "../../../play/desk/start";
import { ShareDialog } from "../../../play/sharing/ShareDialog";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { GridDialog } from "./grids/GridDialog";
import { TableEditor } from "./grids/TableEditor";
import { PARTS, update, type Visit } from "./progress";

const PART_NAMES = {
  watch: "page.lesson.part.watch",
  practise: "page.lesson.part.practise",
  compare: "page.lesson.part.compare",
} as const;

export function Toolbar({ visit }: { visit: Visit }): JSX.Element {
  const { code, from_zero, part } = visit;
  const t = useText();
  const parts = useRef<HTMLElement>(null);
  // Changing grid replaces the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) {
      parts.current?.focus({ preventScroll: true });
    }
  }, []);
  const opening = (dialog: JSX.Element) => () => showDialog(dialog);
  const share = (
    <ShareDialog code={`#lesson/${code}/${from_zero ? 0 : 1}`} how="page.lesson.share" />
  );
  const tools = [
    { icon: "cycle", label: t("page.lesson.choose"), onClick: opening(<GridDialog />) },
    { icon: "pencil", label: t("page.lesson.edit"), onClick: opening(<TableEditor of={visit} />) },
    { icon: "share", label: t("page.share"), onClick: opening(share) },
    {
      icon: "route",
      label: t("page.lesson.play"),
      onClick: () => reporting(() => startCode(code)),
    },
  ] as const;
  return (
    <div class="lesson-bar">
      <nav ref={parts} tabIndex={-1} class="lesson-parts" aria-label={t("page.lesson.parts")}>
        {PARTS.map((each) => (
          <Button key={each} pressed={each === part} onClick={() => update({ part: each })}>
            {t(PART_NAMES[each])}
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
