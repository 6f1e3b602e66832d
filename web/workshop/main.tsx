import "./styles/index.css";
import { render } from "preact";
import { applySettings } from "../shared/storage/settings";
import { loadEngine } from "./engine";
import { warmUp } from "./python/runner";
import { App } from "./ui/App";

applySettings();
loadEngine().then(
  () => {
    document.getElementById("loading")?.remove();
    render(<App />, document.getElementById("app") as HTMLElement);
    warmUp();
  },
  () => {
    document.getElementById("loading")?.remove();
    document.getElementById("unsupported")?.removeAttribute("hidden");
  },
);
