import "./index.css";
import { render } from "preact";
import { desks, GAMES } from "../play/desk";
import { acceptDropsAndPastes } from "../play/sharing/incoming";
import { loadCatalogue } from "../shared/engine/catalogue";
import { applySettings } from "../shared/storage/settings";
import { closeDialog } from "../shared/ui/Dialog";
import { dismissPassing } from "../shared/ui/notices";
import { route } from "../shared/ui/route";
import { App } from "./App";

async function start(): Promise<void> {
  applySettings();
  await loadCatalogue();
  for (const game of GAMES) {
    await desks[game].resume();
  }
  acceptDropsAndPastes();
  addEventListener("hashchange", closeDialog);
  route.subscribe(dismissPassing);
  render(<App />, document.getElementById("app") as HTMLElement);
}

start().catch((error: unknown) => {
  // The sentences are in the engine, so this message is in the HTML.
  document.getElementById("unsupported")?.removeAttribute("hidden");
  throw error;
});
