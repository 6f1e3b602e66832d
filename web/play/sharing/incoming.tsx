// What arrives from outside: a link's fragment, a dropped file, pasted text.

import { ask, Refusal, randomSeed } from "../../shared/engine/client";
import { dialog, showDialog } from "../../shared/ui/Dialog";
import { notify } from "../../shared/ui/notices";
import { go, route } from "../../shared/ui/route";
import { isGame } from "../desk";
import { isForAForm } from "../keys";
import { reporting, showLinked, startCode } from "../start";
import { gameNamed, libraryPuzzle } from "./address";
import { OpenDialog } from "./OpenDialog";

/** Opens `#CODE`, or `#GAME/SIZE/LEVEL/NUMBER` with maybe `/MODE`. A bad link only gets a message. */
export function followLink(parts: string[]): void {
  const open = async (): Promise<void> => {
    const [first = "", ...rest] = parts;
    const game = gameNamed(first);
    const wanted = game && libraryPuzzle(game, rest);
    if (wanted) {
      showLinked(await ask("new", { ...wanted, seed: randomSeed() }), true);
    } else if (game && rest.join("") === "") {
      go(game, true);
    } else if (game || rest.length > 0) {
      go("", true);
      notify({ key: "page.link.bad", kind: "problem" });
    } else {
      await startCode(first, true);
    }
  };
  reporting(
    open().catch((error: unknown) => {
      go("", true);
      const isNoCode = error instanceof Refusal && error.failure.key === "open.which_game";
      if (!isNoCode) {
        throw error;
      }
      notify({ key: "page.link.bad", kind: "problem" });
    }),
  );
}

/** From now on, a file dropped or anything pasted on the page is opened. */
export function acceptDropsAndPastes(): void {
  const offer = (given: File | string | undefined): void => {
    const [screen] = route.value;
    // Another form may hold what the user typed, and is not thrown away for this.
    if (given && (dialog.value === null || dialog.value.type === OpenDialog)) {
      showDialog(<OpenDialog game={isGame(screen) ? screen : undefined} given={given} />);
    }
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file && !event.defaultPrevented) {
      event.preventDefault();
      offer(file);
    }
  });
  addEventListener("paste", (event) => {
    if (!isForAForm(event)) {
      offer(event.clipboardData?.getData("text") || event.clipboardData?.files[0]);
    }
  });
}
