import { render } from "preact";
import { GAMES } from "../games/all";
import { openDesks } from "../play/desk/desk";
import { keepForOffline } from "../play/frame/installing";
import { acceptDropsAndPastes } from "../play/sharing/incoming";
import { loadCatalogue } from "../shared/engine/catalogue";
import { loadEngine } from "../shared/engine/client";
import { clearings } from "../shared/storage/local";
import { applySettings } from "../shared/storage/settings";
import { ignoreStrayClicks } from "../shared/ui/clicks";
import { closeDialog } from "../shared/ui/Dialog";
import { dismissPassing, notify } from "../shared/ui/notices";
import { go, route } from "../shared/ui/route";
import { App } from "./App";
import "./index.css";

async function start(): Promise<void> {
  applySettings();
  route.subscribe(dismissPassing);
  keepForOffline();
  await loadEngine();
  loadCatalogue("games");
  openDesks(GAMES);
  acceptDropsAndPastes();
  ignoreStrayClicks();
  addEventListener("hashchange", closeDialog);
  clearings.subscribe(() => {
    go("", true);
    notify({ key: "page.clear.done", kind: "news" });
  });
  render(<App />, document.getElementById("app") as HTMLElement);
}

start().catch((error: unknown) => {
  // The sentences are in the engine, so this message is in the HTML.
  document.getElementById("unsupported")?.removeAttribute("hidden");
  throw error;
});
