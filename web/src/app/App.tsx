import type { JSX } from "preact";
import { useText } from "../engine/catalogue";
import { Lesson } from "../lesson/Lesson";
import { useStore } from "../ui/store";
import { Header } from "./Header";
import { Overlays } from "./Overlays";
import { go, route } from "./route";

export function App(): JSX.Element {
  const t = useText();
  const [, code] = useStore(route);
  return (
    <>
      <Header title={t("page.cheese.lesson")} />
      <main class="sheet">
        <Lesson key={code} code={code} onPlay={(wanted) => go(wanted)} />
      </main>
      <Overlays />
    </>
  );
}
