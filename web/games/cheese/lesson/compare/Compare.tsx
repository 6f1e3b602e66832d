import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../../../shared/engine/catalogue";
import { ask } from "../../../../shared/engine/client";
import { Icon } from "../../../../shared/ui/Icon";
import type { LessonOf, Method } from "../../protocol";
import type { Worked } from "../progress";
import { Growth } from "./Growth";
import { RecursionMap } from "./RecursionMap";
import "./compare.css";

function Trial({ method, best }: { method: Method; best: number }): JSX.Element {
  const t = useText();
  const missed = method.run && method.score !== best;
  return (
    <li class="card">
      <h3>{method.name}</h3>
      <dl>
        <div>
          <dt>{t("page.lesson.compare.score")}</dt>
          <dd>{method.score ?? "–"}</dd>
          {method.run && (
            <dd class={missed ? "lesson-tag missed" : "lesson-tag best"}>
              <Icon name={missed ? "close" : "check"} />
              {t(missed ? "page.lesson.compare.missed" : "page.lesson.compare.best", { best })}
            </dd>
          )}
        </div>
        <div>
          <dt>{t("page.lesson.compare.operations")}</dt>
          <dd class={method.operations_text.length > 11 ? "long" : undefined}>
            {method.operations_text}
          </dd>
          <dd class={method.run ? "lesson-tag" : "lesson-tag computed"}>
            {t(method.run ? "page.lesson.compare.counted" : "page.lesson.compare.computed")}
          </dd>
        </div>
      </dl>
      <p>{method.text}</p>
    </li>
  );
}

/** Four methods on the same grid, and what each costs as grids grow. */
export function Compare({ of, lesson }: { of: LessonOf; lesson: Worked }): JSX.Element {
  const t = useText();
  const reply = useMemo(() => ask("cheese.compare", { code: of.code }), [lesson]);
  const size = { rows: lesson.grid.length, columns: lesson.grid[0]?.length ?? 0 };
  return (
    <div class="lesson-compare">
      <section class="lesson-methods">
        <h2>{t("page.lesson.compare.title", size)}</h2>
        <p>{t("page.lesson.compare.operation")}</p>
        <ul>
          {reply.methods.map((method) => (
            <Trial key={method.method} method={method} best={lesson.best} />
          ))}
        </ul>
      </section>
      <RecursionMap
        counts={reply.recomputations}
        largestCount={reply.largest_count}
        fromZero={of.from_zero}
      />
      <Growth
        growth={reply.growth}
        methods={reply.methods}
        largestCount={reply.largest_count}
        {...size}
      />
      <section class="card lesson-analysis">
        <h2>{t("page.lesson.analysis")}</h2>
        <ul>
          {reply.analysis.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}
