import type { Ask } from "./protocol";

export function samples(ask: Ask): void {
  ask("catalogue", { areas: ["sheet"] });
}
