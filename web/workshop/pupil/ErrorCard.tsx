import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import type { Place, PythonError } from "../../shared/replay/recording";
import { Sentence } from "../Markdown";
import type { Code } from "./useCode";

/** The files that a console runs, and the way to one of their lines. */
export type Source = Pick<Code, "project" | "point">;

/** False for what was typed in the console or as a call. */
export function isInFile({ file }: Place): boolean {
  return !file.startsWith("<");
}

export function PlaceLink({
  place,
  code,
}: {
  place: Place & { inside?: string };
  code: Source;
}): JSX.Element {
  const t = useText();
  const { file, line, inside = "<module>" } = place;
  return (
    <button type="button" class="link" onClick={() => code.point(place, "faulty", true)}>
      {t(inside.startsWith("<") ? "workshop.place" : "workshop.place_in", {
        file,
        line,
        name: inside,
      })}
    </button>
  );
}

/** The likely cause of an error, Python's own message, and the lines that led there. */
export function ErrorCard({ error, code }: { error: PythonError; code: Source }): JSX.Element {
  const t = useText();
  // A recursion passes the same line again and again.
  const calls = [
    ...new Map(
      error.calls.filter(isInFile).map((call) => [`${call.file}:${call.line}`, call]),
    ).values(),
  ];
  return (
    <div class="problem error-card">
      {error.cause && (
        <p>
          <Sentence text={t(error.cause.key, error.cause.values)} />
        </p>
      )}
      <pre lang="en">{error.text}</pre>
      <div class="row">
        {calls.reverse().map((call, rank) => (
          <PlaceLink key={rank} place={call} code={code} />
        ))}
      </div>
    </div>
  );
}
