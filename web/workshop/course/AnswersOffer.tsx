import type { JSX } from "preact";
import { reporting, translate, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { notify } from "../../shared/ui/notices";
import { useStore } from "../../shared/ui/store";
import { writeZip } from "../files/zip";
import { forgetWhole, toHandBack } from "./answers";
import { type Own, taskNamed } from "./exercises";
import { filesOf, nameOf } from "./ownFiles";

function titleOf(own: Own): string {
  return taskNamed(own.id)?.title ?? nameOf(own);
}

/** A zip that opens as the latest version, with each earlier one as a zip inside it. */
async function handBack(latest: Own): Promise<void> {
  const files = filesOf(latest);
  const earlier = toHandBack.value.filter((own) => own.id === latest.id && own !== latest);
  for (const [rank, own] of earlier.entries()) {
    const name = translate("workshop.answers.earlier", { rank: rank + 1 });
    files.push(new File([await writeZip(filesOf(own))], `${name}.zip`));
  }
  const zip = await writeZip(files);
  const save = (): void => download(`${nameOf(latest)}.zip`, zip);
  save();
  forgetWhole(latest.id);
  // The browser may have asked where to save it, and been told to cancel.
  const action = { key: "workshop.answers.again", run: save } as const;
  notify({
    text: translate("workshop.answers.gone", { name: titleOf(latest) }),
    action,
    kind: "loss",
  });
}

/** Offers each whole exercise that the browser still holds, until it has been downloaded. */
export function AnswersOffer(): JSX.Element | null {
  const t = useText();
  const all = useStore(toHandBack);
  const latest = all.filter((own) => own === all.find(({ id }) => id === own.id));
  if (latest.length === 0) {
    return null;
  }
  return (
    <div class="sheet">
      <section class="card panel">
        <p>{t("workshop.answers")}</p>
        <div class="row">
          {latest.map((own) => (
            <Button key={own.id} icon="download" onClick={() => reporting(() => handBack(own))}>
              {t("workshop.answers.download", { name: titleOf(own) })}
            </Button>
          ))}
        </div>
      </section>
    </div>
  );
}
