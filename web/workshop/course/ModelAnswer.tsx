import type { JSX } from "preact";
import type { Exercise } from "../engine/protocol";

/** Each file of the model answer that differs from the handout's. */
export function ModelAnswer({ exercise }: { exercise: Exercise }): JSX.Element {
  const changed = exercise.solution_files.filter(
    ({ path, text }) => !exercise.files.some((given) => given.path === path && given.text === text),
  );
  return (
    <div class="prose model">
      {changed.map(({ path, text }) => (
        <figure key={path}>
          <figcaption class="note">{path}</figcaption>
          <pre>{text}</pre>
        </figure>
      ))}
    </div>
  );
}
