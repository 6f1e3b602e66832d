import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "./Button";

/**
 * The sides past which a scrolling element hides part of its one child, such as `"bottom right"`.
 * Phones draw no scroll bar, so the page has to give its own cue.
 */
export function useBeyond(scroller: RefObject<HTMLElement | null>): string {
  const [sides, setSides] = useState("");
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const measure = (): void => {
      const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } =
        element;
      setSides(
        classes(
          scrollTop > 2 && "top",
          scrollLeft > 2 && "left",
          scrollHeight - clientHeight - scrollTop > 2 && "bottom",
          scrollWidth - clientWidth - scrollLeft > 2 && "right",
        ),
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(element.firstElementChild as Element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, []);
  return sides;
}
