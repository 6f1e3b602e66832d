// The page's copy of a program's windows.

import { bytesOf } from "../../shared/engine/base64";
import { Store } from "../../shared/ui/store";
import type {
  Deed,
  DrawingChanges,
  Frame,
  ImageParts,
  Look,
  Overall,
  Pair,
  View,
} from "./protocol";

export interface Item {
  coords: number[];
  look: Look;
}

const NOTHING: Overall = { windows: [], focus: null, grab: null, heard: 0 };
/** A label that changes this soon after a deed is taken for its answer. */
const ANSWER_MS = 400;

function decode(file: string): Promise<ImageBitmap | undefined> {
  const png = new Blob([bytesOf(file)], { type: "image/png" });
  return createImageBitmap(png).catch(() => undefined);
}

function compose(
  { size, layers }: ImageParts,
  files: (ImageBitmap | undefined)[],
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(1, size[0]), Math.max(1, size[1])];
  const pen = canvas.getContext("2d");
  for (const [rank, [left, top, right, bottom], [x, y, farX, farY]] of layers) {
    const file = files[rank];
    if (pen && file) {
      pen.imageSmoothingEnabled = false;
      pen.drawImage(file, left, top, right - left, bottom - top, x, y, farX - x, farY - y);
    }
  }
  return canvas;
}

export class Screen {
  readonly overall = new Store(NOTHING);
  /** False once the program has ended, and its windows are only a picture. */
  readonly isLive = new Store(false);
  readonly images = new Store(new Map<number, HTMLCanvasElement>());
  /** For a screen reader: what the window last answered. */
  readonly answer = new Store("");
  /** Changes when a window is shown at another scale. */
  readonly zoom = new Store(1);
  /** How many deeds were sent. */
  sent = 0;
  private readonly views = new Map<number, Store<View | undefined>>();
  private readonly drawings = new Map<number, Store<{ items: Map<number, Item> }>>();
  private decoding: Promise<unknown> = Promise.resolve();
  private actedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly send: (line: string) => void) {}

  view(widget: number): Store<View | undefined> {
    const store = this.views.get(widget) ?? new Store<View | undefined>(undefined);
    this.views.set(widget, store);
    return store;
  }

  drawing(widget: number): Store<{ items: Map<number, Item> }> {
    const store = this.drawings.get(widget) ?? new Store({ items: new Map() });
    this.drawings.set(widget, store);
    return store;
  }

  /** A widget, then those that hold it, up to its window. */
  private lineOf(widget: number): Set<number> {
    const line = new Set([widget]);
    for (const each of line) {
      line.add(this.views.get(each)?.value?.parent ?? each);
    }
    return line;
  }

  windowOf(widget: number): number | undefined {
    return [...this.lineOf(widget)].at(-1);
  }

  /** In its window. */
  middleOf(widget: number): Pair {
    const [, , width = 0, height = 0] = this.view(widget).value?.box ?? [];
    const middle: Pair = [width >> 1, height >> 1];
    for (const each of this.lineOf(widget)) {
      const [x = 0, y = 0] = this.view(each).value?.box ?? [];
      middle[0] += x;
      middle[1] += y;
    }
    return middle;
  }

  act(deed: Deed, widget: number, ...details: unknown[]): void {
    if (this.isLive.value) {
      this.sent++;
      this.actedAt = deed === "move" ? this.actedAt : performance.now();
      this.send(JSON.stringify([deed, widget, ...details]));
    }
  }

  apply(frame: Frame): void {
    const answers = [];
    for (const [widget, view] of frame.views) {
      if (view.kind === "label" && view.text !== this.view(widget).value?.text) {
        answers.push(view.text);
      }
      this.view(widget).set(view);
    }
    if (answers.length > 0 && performance.now() - this.actedAt < ANSWER_MS) {
      this.answer.set(answers.join(" "));
    }
    for (const widget of frame.gone) {
      this.view(widget).set(undefined);
      this.views.delete(widget);
      this.drawings.delete(widget);
    }
    for (const [widget, changes] of frame.drawings) {
      this.redraw(widget, changes);
    }
    if (frame.images.length > 0) {
      // In turn, so that a slow image does not replace a later one.
      this.decoding = this.decoding.then(() => this.takeImages(frame)).catch(String);
    }
    const { windows, focus, grab, heard } = frame;
    if (JSON.stringify({ windows, focus, grab, heard }) !== JSON.stringify(this.overall.value)) {
      this.overall.set({ windows, focus, grab, heard });
    }
  }

  clear(): void {
    this.overall.set(NOTHING);
    this.views.clear();
    this.drawings.clear();
    this.images.set(new Map());
    this.sent = 0;
  }

  private redraw(widget: number, { order, items: changed }: DrawingChanges): void {
    let { items } = this.drawing(widget).value;
    for (const [number, coords, newLook] of changed) {
      const look = newLook ?? items.get(number)?.look;
      if (look) {
        items.set(number, { coords, look });
      }
    }
    if (order) {
      const former = items;
      items = new Map();
      for (const number of order) {
        const item = former.get(number);
        if (item) {
          items.set(number, item);
        }
      }
    }
    this.drawing(widget).set({ items });
  }

  private async takeImages(frame: Frame): Promise<void> {
    const files = await Promise.all(frame.files.map(decode));
    const images = new Map(this.images.value);
    for (const [number, parts] of frame.images) {
      if (parts) {
        images.set(number, compose(parts, files));
      } else {
        images.delete(number);
      }
    }
    for (const file of files) {
      file?.close();
    }
    this.images.set(images);
  }
}
