// What arrives from outside: a link's fragment, a dropped file, pasted text.

import { reporting } from "../../shared/engine/catalogue";
import { dialog, showDialog } from "../../shared/ui/Dialog";
import { notify } from "../../shared/ui/notices";
import { go, route } from "../../shared/ui/route";
import { beginDay } from "../daily/attempts";
import { importData } from "../data/playerData";
import { findDesk } from "../desk/desk";
import { goOnWith, showLinked } from "../desk/start";
import { isForAForm } from "../input/keys";
import { leaveBadAddress, resolve, screenAt } from "./address";
import { OpenDialog } from "./OpenDialog";

/** Opens an address that is no screen's. A bad one only gets a message. */
export function followLink(parts: string[]): void {
  const open = (): void => {
    const [first, game = "", day] = parts;
    if (first === "daily" && findDesk(game)) {
      goOnWith(beginDay(game, day || undefined), true);
      return;
    }
    const found = resolve(parts);
    if (typeof found === "string") {
      go(found, true);
    } else {
      showLinked(found, true);
      notify({ text: found.warnings?.join(" "), kind: "problem" });
    }
  };
  reporting(open, leaveBadAddress);
}

/** From now on, a file dropped or anything pasted on the page is opened. */
export function acceptDropsAndPastes(): void {
  const offer = (given: File | string | undefined): void => {
    const [here] = route.value;
    const game = (findDesk(here) ?? screenAt(here))?.game.name;
    // Another form is not closed for this.
    if (given && (dialog.value === null || dialog.value.type === OpenDialog)) {
      showDialog(<OpenDialog game={game} given={given} />);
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
      reporting(async () => (await importData(file)) || offer(file));
    }
  });
  addEventListener("paste", (event) => {
    if (!isForAForm(event)) {
      offer(event.clipboardData?.getData("text") || event.clipboardData?.files[0]);
    }
  });
}
