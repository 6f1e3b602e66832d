import { expect, test } from "../helpers.js";
import { LEGS, SIDE_LEGS, tour } from "./tour.js";

const WINDOWS = [
  { width: 800, height: 600, projector: true },
  { width: 1024, height: 600, projector: true },
  { width: 740, height: 360, projector: false },
  { width: 320, height: 568, projector: false },
  { width: 390, height: 844, projector: false },
];
const THUMB_PX = 44;

/** The controls under `least` pixels, or past the window's side. A board's cells have its zoom. */
function hardToTap(least) {
  const screen = document.querySelector("dialog[open]") ?? document;
  return [...screen.querySelectorAll("a[href], button, input, select, summary, textarea")]
    .filter((control) => control.checkVisibility() && !control.closest(".grid"))
    .map((control) => control.closest("label.switch") ?? control)
    .flatMap((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      const fits = Math.min(width, height) > least - 0.1 && left >= 0 && right <= innerWidth;
      const name = control.ariaLabel ?? (control.textContent || control.type);
      return fits ? [] : `${name}: ${width}×${height} at ${left}`;
    });
}

/** The dialog's buttons that cannot be clicked without scrolling: its close, its main and its last. */
function outOfSight() {
  const buttons = document.querySelectorAll(
    ".dialog-head .button, dialog .primary, .dialog-body > .tool-row:last-child .button",
  );
  return [...buttons]
    .filter((button) => {
      const { left, top, bottom, width } = button.getBoundingClientRect();
      const at = (y) => document.elementFromPoint(left + width / 2, y);
      return !button.contains(at(top + 2)) || !button.contains(at(bottom - 2));
    })
    .map((button) => button.ariaLabel ?? button.textContent);
}

test.use({ locale: "fr-FR" });

for (const [name, leg] of Object.entries({ ...LEGS, ...SIDE_LEGS })) {
  test(`controls suit a thumb, and a projector shows a dialog's buttons: ${name}`, async ({
    page,
  }) => {
    await tour(page, leg, async (screen) => {
      for (const { projector, ...size } of WINDOWS) {
        await page.setViewportSize(size);
        await page.evaluate(
          (on) => document.documentElement.classList.toggle("projector", on),
          projector,
        );
        const faults = async () => [
          ...(await page.evaluate(hardToTap, THUMB_PX)),
          ...(projector ? await page.evaluate(outOfSight) : []),
        ];
        const message = `${screen} at ${size.width}×${size.height}`;
        await expect.configure({ soft: true }).poll(faults, { message }).toEqual([]);
      }
    });
  });
}
