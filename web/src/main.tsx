import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { route } from "./app/route";
import { loadCatalogue } from "./engine/catalogue";
import { desks, GAMES } from "./play/desk";
import { acceptDropsAndPastes } from "./sharing/incoming";
import { applySettings } from "./storage/settings";
import { closeDialog } from "./ui/Dialog";
import { dismissPassing } from "./ui/notices";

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
