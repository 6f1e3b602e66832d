import { settings } from "../../../shared/storage/settings";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** With the language's decimal mark and groups of digits. */
export function inDigits(value: number): string {
  return value.toLocaleString(settings.value.language);
}

export function powerOfTen(exponent: number): string {
  return `10${[...String(exponent)].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
}

/** A count in full up to `limit`, and past it to two figures: `3.5×10⁷`. None is known past `largestCount`. */
export function rounded(
  count: number,
  largestCount: number,
  limit = Number.MAX_SAFE_INTEGER,
): string {
  if (count <= limit) {
    return inDigits(count);
  }
  if (count >= largestCount) {
    return `>${powerOfTen(Math.log10(largestCount))}`;
  }
  const [figures, exponent] = count.toExponential(1).split("e");
  return `${inDigits(Number(figures))}×${powerOfTen(Number(exponent))}`;
}
