import { ask } from "../../shared/engine/client";
import { printDocument } from "../../shared/ui/printing";
import type { Group } from "./group";

/** One pupil's sheet, or the whole class's. */
export function printSheets({ exercise }: Group, title: string, row?: number): void {
  printDocument(ask("class.print", { exercise, row }).html, title, document.querySelector("main"));
}
