import type { Game } from "../game";

/** The tutorial for a mode, which is the game's usual one unless the mode is taught apart. */
export function tutorialOf({ name, tutorial, modeTutorials }: Game, mode: string | undefined) {
  const own = Object.entries(modeTutorials ?? {}).find(([each]) => each === mode);
  const parts = own ? [name, own[0]] : [name];
  return {
    chapters: own?.[1] ?? tutorial,
    path: ["learn", ...parts].join("/"),
    /** The setting that says that it was seen. */
    taught: `taught_${parts.join("_")}` as const,
  };
}
