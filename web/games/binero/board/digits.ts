// How a tap or a key chooses a digit. An empty cell is the empty text.

export const CYCLE = ["", "0", "1"];

/** By place as well as by character, since an AZERTY keyboard has its digits under Shift. */
const DIGIT_KEYS: Record<string, string> = {
  "0": "0",
  "1": "1",
  Digit0: "0",
  Digit1: "1",
  Numpad0: "0",
  Numpad1: "1",
  Delete: "",
  Backspace: "",
};

/** The digit that a key writes; undefined for any other key. */
export function digitOf({ key, code }: KeyboardEvent): string | undefined {
  return DIGIT_KEYS[key] ?? DIGIT_KEYS[code];
}

/** What a tap makes of `digit`. */
export function digitAfter(digit: string, backwards: boolean): string {
  return CYCLE[(CYCLE.indexOf(digit) + (backwards ? 2 : 1)) % CYCLE.length] ?? "";
}
