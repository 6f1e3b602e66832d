import type { JSX } from "preact";
import { Sentence } from "../../Markdown";
import type { Pupil } from "../protocol";

/** Under the figure of a written question: the question, and what the pupil answered. */
export function WrittenRow({ score }: { score?: Pupil["scores"][number] }): JSX.Element | null {
  return score?.question ? (
    <tr>
      <td colSpan={3}>
        <small>
          <Sentence text={score.question} />
        </small>
        <p class="written">{score.answer}</p>
      </td>
    </tr>
  ) : null;
}
