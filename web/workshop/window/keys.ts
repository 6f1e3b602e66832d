// The browser's keys and modifiers, as Tk knows them. Python names the keys that are characters.

const NAMES: Record<string, string> = {
  Enter: "Return",
  Backspace: "BackSpace",
  PageUp: "Prior",
  PageDown: "Next",
  CapsLock: "Caps_Lock",
  Shift: "Shift_L",
  Control: "Control_L",
  Alt: "Alt_L",
};

export function keyName({ key }: KeyboardEvent): string {
  return NAMES[key] ?? key.replace(/^Arrow/, "");
}

export function modifiers(event: KeyboardEvent | MouseEvent): number {
  // Windows reports AltGr as Ctrl and Alt together.
  const isPlain = event.getModifierState("AltGraph");
  const control = !isPlain && (event.ctrlKey || event.metaKey);
  return Number(event.shiftKey) + 4 * Number(control) + 8 * Number(!isPlain && event.altKey);
}
