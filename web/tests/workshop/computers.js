// Shared computers without a browser. A tab runs the workshop's own storage code and engine, over a
// `localStorage` and a store of PDFs that it shares with the other tabs of its computer.

import { build } from "esbuild";
import { workshopEngine } from "../../scripts/engine.mjs";
import { webFolder } from "../../scripts/paths.mjs";

const MODULES = [
  "answers",
  "exercises",
  "filed",
  "progress",
  "pupils",
  "reports",
  "work",
  "workFile",
];

/** What needs a page is replaced: the client by the engine itself, and sentences by their keys. */
const STAND_INS = {
  "engine/client": `import { Refusal } from "./protocol";
    export class Cancelled extends Error {}
    export const engineState = { subscribe() {} };
    export function ask(op, request) {
      const reply = JSON.parse(engine(JSON.stringify({ op, lang: "en", ...request })));
      if (reply.failure) throw new Refusal(reply.failure);
      return reply;
    }`,
  "engine/thread": "export const embedded = () => '';",
  "course/contents": "export const classPage = null, builtIn = { entries: [] };",
  "course/bulky": `export const readBulky = async (name) => bulky.get(name);
    export const writeBulky = async (name, text) => !!bulky.set(name, text);
    export function removeBulky(start) {
      for (const name of bulky.keys()) if (name.startsWith(start)) bulky.delete(name);
    }`,
};

async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: webFolder },
    ...{ bundle: true, write: false, format: "iife", globalName: "bundled", ...options },
  });
  return `${outputFiles[0].text}; return bundled;`;
}

/** A `Storage` whose own keys are its entries. `onWrite` hears of each one that is set. */
function storageOver(entries, onWrite = () => {}) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem(key, text) {
      entries[key] = text;
      onWrite({ key, newValue: text });
    },
    removeItem: (key) => delete entries[key],
  };
  return new Proxy(entries, { get: (_, name) => methods[name] });
}

/** Gives the class of computers, once the code is bundled and the engine started. */
export async function loadComputers() {
  const standIns = ({ onLoad }) => {
    for (const [name, contents] of Object.entries(STAND_INS)) {
      onLoad({ filter: new RegExp(`/${name}\\.ts$`) }, () => ({ contents }));
    }
  };
  const exports = MODULES.map((name) => `export * from "./workshop/course/${name}";`).join("");
  const source = await bundle(exports, { plugins: [{ name: "stand-ins", setup: standIns }] });
  const engine = await workshopEngine();
  const globals =
    "engine, bulky, localStorage, sessionStorage, performance, addEventListener, navigator";
  const run = new Function(globals, source);

  return class Computer {
    entries = {};
    bulky = new Map();
    #tabs = new Set();
    #events = [];

    /** Opens the workshop in a new tab, or reloads the tab `before`. */
    open(before) {
      this.close(before);
      const tab = { notes: before?.notes ?? {}, listeners: [] };
      const modules = run(
        engine,
        this.bulky,
        storageOver(this.entries, (event) => this.#events.push({ event, from: tab })),
        storageOver(tab.notes),
        { getEntriesByType: () => [{ type: before ? "reload" : "navigate" }] },
        (type, listener) => type === "storage" && tab.listeners.push(listener),
        { language: "en" },
      );
      modules.takeStoredExercises();
      this.#tabs.add(Object.assign(tab, modules));
      return tab;
    }

    close(tab) {
      this.#tabs.delete(tab);
    }

    /** Lets each tab hear what the others have written. */
    settle() {
      for (const { event, from } of this.#events.splice(0)) {
        for (const tab of [...this.#tabs].filter((tab) => tab !== from)) {
          for (const listener of tab.listeners) {
            listener(event);
          }
        }
      }
    }
  };
}
