import type { JSX } from "preact";
import type { FieldsProps } from "../../play/game";
import { useText } from "../../shared/engine/catalogue";
import { Switch } from "../../shared/ui/fields";
import type { TableRules } from "./protocol";

export function RuleFields({ options, onChange }: FieldsProps<TableRules>): JSX.Element {
  const t = useText();
  return (
    <>
      <Switch
        label={t("page.count_start")}
        checked={options.count_start ?? false}
        onChange={(count_start) => onChange({ ...options, count_start })}
      />
      <Switch
        label={t("page.minimise")}
        checked={options.minimise ?? false}
        onChange={(minimise) => onChange({ ...options, minimise })}
      />
    </>
  );
}
