// The blank page, where any Python runs. It is no exercise, and is never marked.

import { refusal, translate } from "../../shared/engine/catalogue";
import { notify } from "../../shared/ui/notices";
import { go, route } from "../../shared/ui/route";
import type { Found } from "../engine/protocol";
import { classPage } from "./contents";
import { taskNamed } from "./exercises";
import { working } from "./pupils";
import { BLANK } from "./work";

/** In a test, an answer that was written or dropped there would earn nothing. */
export const hasBlankPage = !classPage?.graded;

/** The title of an exercise or of the blank page, by the name under which its code is kept. */
export function titleOf(id: string): string {
  return id === BLANK ? translate("workshop.blank") : (taskNamed(id)?.title ?? id);
}

/** What was opened on another screen. It waits while the page asks who is working. */
let waiting: Found | undefined;
route.subscribe(() => takeWaiting());

export function takeWaiting(): Found | undefined {
  const found = waiting;
  waiting = undefined;
  return found;
}

export function openOnBlankPage(found: Found): void {
  if (!hasBlankPage) {
    throw refusal("workshop.blank.which");
  }
  go(BLANK);
  waiting = found;
  if (!working.value) {
    notify({ key: "workshop.blank.waiting", kind: "news" });
  }
}
