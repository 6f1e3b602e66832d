import "./workshop.css";
import { render } from "preact";
import { loadCatalogue } from "../shared/engine/catalogue";
import { loadEngine } from "../shared/engine/client";
import { ignoreGamesClearing } from "../shared/storage/local";
import { applySettings } from "../shared/storage/settings";
import { App } from "./App";
import { takeStoredExercises } from "./course/answers";
import { giveExercises } from "./course/exercises";
import { givePythonAHeadStart } from "./python/interpreter";

async function start(): Promise<void> {
  applySettings();
  ignoreGamesClearing();
  // Python takes the longest, and needs nothing from the engine.
  const headStart = givePythonAHeadStart();
  try {
    await Promise.all([loadEngine(), headStart]);
    loadCatalogue("workshop");
    giveExercises();
    takeStoredExercises();
    render(<App />, document.getElementById("app") ?? document.body);
  } catch (error) {
    document.getElementById("unsupported")?.removeAttribute("hidden");
    throw error;
  } finally {
    document.getElementById("loading")?.remove();
  }
}

start();
