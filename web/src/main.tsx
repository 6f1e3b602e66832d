import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { loadCatalogue } from "./engine/catalogue";
import { applySettings } from "./storage/settings";

async function start(): Promise<void> {
  applySettings();
  await loadCatalogue();
  render(<App />, document.getElementById("app") as HTMLElement);
}

start().catch((error: unknown) => {
  // The sentences are in the engine, so this message is in the HTML.
  document.getElementById("unsupported")?.removeAttribute("hidden");
  throw error;
});
