import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { type Arrangement, type Shape, Split, useShape } from "./Split";
import "./desk.css";

/** The statement takes its share of the whole, and the code its share of the rest. */
const LAYOUTS: Record<Shape, Record<"statement" | "code", Arrangement>> = {
  wide: { statement: { isStacked: false, usual: 28 }, code: { isStacked: false, usual: 53 } },
  medium: { statement: { isStacked: false, usual: 38 }, code: { isStacked: true, usual: 45 } },
  narrow: { statement: { isStacked: true, usual: 28 }, code: { isStacked: true, usual: 44 } },
};

/** The statement, the code and the tools, all in sight whatever the window's shape. */
export function Workbench({
  children,
}: {
  children: [JSX.Element, JSX.Element, JSX.Element];
}): JSX.Element {
  const t = useText();
  const shape = useShape();
  const [statement, code, tools] = children;
  return (
    <div class={`workbench ${shape}-bench`}>
      <Split
        name={`statement.${shape}`}
        label={t("workshop.divider.statement")}
        {...LAYOUTS[shape].statement}
      >
        {statement}
        <Split name={`code.${shape}`} label={t("workshop.divider.code")} {...LAYOUTS[shape].code}>
          {code}
          {tools}
        </Split>
      </Split>
    </div>
  );
}
