import { useEffect, useMemo, useState } from "preact/hooks";
import { changes } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { useStore } from "../../shared/ui/store";
import { standingOf } from "./attempts";
import type { Standing } from "./protocol";

/** No event tells of midnight or of a new time zone, so the clock is looked at this often. */
const GLANCE_MS = 1000;

function clockFace(): string {
  const now = new Date();
  return `${now.toDateString()} ${now.getHours()} ${now.getTimezoneOffset()}`;
}

/** `standingOf`, kept in step with the clock, the language and what any tab stores. */
export function useStanding(game: string, day?: string): Standing {
  const [face, setFace] = useState(clockFace);
  useEffect(() => {
    const timer = setInterval(() => setFace(clockFace()), GLANCE_MS);
    return () => clearInterval(timer);
  }, []);
  const stored = useStore(changes);
  const { language } = useStore(settings);
  return useMemo(() => standingOf(game, day), [game, day, face, stored, language]);
}
