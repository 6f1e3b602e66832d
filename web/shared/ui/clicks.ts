/**
 * From now on, the second half of a double click does nothing if the first half replaced what was
 * clicked: it would land on a control that the user has not seen yet.
 */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  const hear = (event: MouseEvent): void => {
    if (event.detail <= 1) {
      first = event.target instanceof Element ? event.target.closest("button, td") : null;
    } else if (first && !first.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", hear, true);
}
