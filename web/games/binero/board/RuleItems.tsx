import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import type { BineroView } from "./view";

/** The rules that this grid follows, as the items of a list. */
export function RuleItems({ view }: { view: BineroView }): JSX.Element {
  const t = useText();
  const odd = view.width % 2 === 1 || view.height % 2 === 1;
  return (
    <>
      <li>{t("page.rule.triple")}</li>
      <li>{t(odd ? "page.rule.balance_odd" : "page.rule.balance")}</li>
      {!view.allow_duplicates && <li>{t("page.rule.duplicate")}</li>}
      {view.signs.length > 0 && <li>{t("page.rule.sign")}</li>}
    </>
  );
}
