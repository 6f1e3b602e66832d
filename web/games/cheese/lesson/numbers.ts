import { settings } from "../../../shared/storage/settings";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** The engine stops counting here. */
const LARGEST_COUNT = 1e18;

/** With the language's decimal mark and groups of digits. */
export function inDigits(value: number): string {
  return value.toLocaleString(settings.value.language);
}

export function powerOfTen(exponent: number): string {
  return `10${[...String(exponent)].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
}

/** A count in full up to `limit`, and past it to two figures: `3.5×10⁷`. */
export function rounded(count: number, limit = Number.MAX_SAFE_INTEGER): string {
  if (count <= limit) {
    return inDigits(count);
  }
  if (count >= LARGEST_COUNT) {
    return `>${powerOfTen(Math.log10(LARGEST_COUNT))}`;
  }
  const [figures, exponent] = count.toExponential(1).split("e");
  return `${inDigits(Number(figures))}×${powerOfTen(Number(exponent))}`;
}
