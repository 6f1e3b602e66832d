/** Has the browser ask before the page is closed, whenever `wouldLoseWork` holds. */
export function askBeforeClosing(wouldLoseWork: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (wouldLoseWork()) {
      event.preventDefault();
      // Browsers before 2023 ask only if this is set.
      event.returnValue = true;
    }
  });
}
