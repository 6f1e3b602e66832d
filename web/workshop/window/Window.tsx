import type { DOMAttributes, JSX, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { useStore } from "../../shared/ui/store";
import { keyName, modifiers } from "./keys";
import { px } from "./looks";
import { MenuBar, Menus, type Opened, Popup } from "./Menus";
import type { Pair } from "./protocol";
import type { Screen } from "./screen";
import { Widget } from "./Widget";

/** The title and a menu bar, whose size does not follow the window's scale. */
const [TITLE_PIXELS, BAR_PIXELS] = [30, 26];
const REPEAT_MS = 400;
const ICONS: Record<string, string> = { info: "ℹ", warning: "⚠", error: "⛔", question: "?" };
/** These keep their usual meaning, so that the keyboard can always leave the window. */
const BROWSERS_KEYS = ["Tab", "Escape", "F5", "F11", "F12"];

interface Props {
  screen: Screen;
  number: number;
  /** The room that it has, and how far it may be enlarged to fill it. */
  room: Pair;
  mostScale: number;
}

/** Sends what the pointer and the keys do in a window. */
function useDeeds(screen: Screen, number: number, scale: number): DOMAttributes<HTMLDivElement> {
  const last = useRef({ at: 0, x: 0, y: 0, repeats: 0 }).current;
  const pointOf = (event: TargetedMouseEvent<HTMLElement>): Pair => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return [Math.floor((event.clientX - left) / scale), Math.floor((event.clientY - top) / scale)];
  };
  const release = (event: TargetedPointerEvent<HTMLElement>, point: Pair): void =>
    screen.act("release", number, ...point, Math.max(0, event.button) + 1, modifiers(event));
  const sendKey = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    // A slider, a field or a button of the page's own needs its keys.
    const isOwn = target.matches("input, textarea, button:not([data-pressable])");
    const isPress = event.key === "Enter" && target.matches("button");
    if (
      !isOwn &&
      !isPress &&
      !BROWSERS_KEYS.includes(event.key) &&
      !event.ctrlKey &&
      !event.metaKey
    ) {
      event.preventDefault();
    }
    screen.act("key", number, keyName(event), event.type === "keydown", modifiers(event));
  };
  return {
    onPointerDown(event) {
      const [x, y] = pointOf(event);
      const isAgain =
        event.timeStamp - last.at < REPEAT_MS && Math.hypot(x - last.x, y - last.y) < 6;
      Object.assign(last, { at: event.timeStamp, x, y, repeats: isAgain ? last.repeats + 1 : 1 });
      screen.act("press", number, x, y, event.button + 1, modifiers(event), last.repeats);
      if (!(event.target as Element).matches("input, textarea")) {
        (event.target as Element).setPointerCapture(event.pointerId);
      }
    },
    onMouseDown(event) {
      // In Tk, a click gives the focus only to a field.
      if (!(event.target as Element).matches("input, textarea")) {
        event.preventDefault();
        if (!event.currentTarget.contains(document.activeElement)) {
          event.currentTarget.focus({ preventScroll: true });
        }
      }
    },
    onPointerUp: (event) => release(event, pointOf(event)),
    onPointerCancel: (event) => release(event, [-1, -1]),
    onPointerMove(event) {
      // A program that is behind skips some of the way.
      if (screen.sent - screen.overall.value.heard < 4) {
        screen.act("move", number, ...pointOf(event), modifiers(event));
      }
    },
    onPointerLeave: () => screen.act("move", number, -1, -1),
    onWheel: (event) =>
      screen.act(
        "turn_wheel",
        number,
        ...pointOf(event),
        -120 * Math.sign(event.deltaY),
        modifiers(event),
      ),
    onContextMenu: (event) =>
      (event.target as Element).matches("input, textarea") || event.preventDefault(),
    onKeyDown: sendKey,
    onKeyUp: sendKey,
    onFocusIn({ target }) {
      const widget = Number((target as HTMLElement).dataset.focus);
      if (widget && widget !== screen.overall.value.focus) {
        screen.act("focus", widget);
      }
    },
  };
}

export function Window({ screen, number, room, mostScale }: Props): JSX.Element | null {
  const t = useText();
  const view = useStore(screen.view(number));
  const isLive = useStore(screen.isLive);
  const [opened, setOpened] = useState<Opened>();
  const [frame, inside] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [, , width = 1, height = 1] = view?.box ?? [];
  const above = TITLE_PIXELS + (view?.menu ? BAR_PIXELS : 0);
  const scale = Math.max(0.2, Math.min(mostScale, room[0] / width, (room[1] - above) / height));
  useLayoutEffect(() => screen.zoom.set(scale), [scale]);
  const deeds = useDeeds(screen, number, scale);
  const menus = useMemo(() => {
    const open = (menu: number, under: Element | null): void => {
      const [outer, inner] = [
        frame.current?.getBoundingClientRect(),
        under?.getBoundingClientRect(),
      ];
      screen.act("unfold", menu);
      setOpened(
        outer && inner && { menu, x: inner.left - outer.left, y: inner.bottom - outer.top },
      );
    };
    return { window: number, open };
  }, []);
  const root = useMemo(() => <Widget screen={screen} number={number} parent={null} />, []);
  if (!view) {
    return null;
  }
  const { popup, icon = "", text } = view;
  const posted = popup && { menu: popup.menu, x: popup.x * scale, y: popup.y * scale + above };
  const shown = opened ?? posted;
  const closeMenu = (): void => {
    setOpened(undefined);
    if (posted) {
      screen.act("choose", posted.menu, -1);
    }
    inside.current?.focus({ preventScroll: true });
  };
  const message = icon && screen.view(view.children[0] ?? -1).value?.text;
  return (
    <Menus.Provider value={menus}>
      <section
        ref={frame}
        class="tk-window"
        role={icon ? "alertdialog" : "group"}
        aria-label={[t("workshop.window.name", { title: text ?? "" }), message]
          .filter(Boolean)
          .join(" ")}
      >
        <div class="tk-title">
          <span>{`${ICONS[icon] ?? ""} ${text}`}</span>
          <button
            type="button"
            aria-label={t("workshop.window.close")}
            onClick={() =>
              isLive
                ? screen.act("close", number)
                : screen.overall.set({ ...screen.overall.value, windows: [] })
            }
          >
            ✕
          </button>
        </div>
        {!!view.menu && <MenuBar screen={screen} menu={view.menu} />}
        <div
          {...deeds}
          ref={inside}
          class="tk-inside"
          data-window={number}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a game takes its keys here
          tabIndex={0}
          inert={!isLive}
          style={{ width: px(width * scale), height: px(height * scale) }}
        >
          <div style={{ transform: `scale(${scale})` }}>{root}</div>
        </div>
        {isLive && shown && (
          <Popup key={shown.menu} screen={screen} opened={shown} onClose={closeMenu} />
        )}
      </section>
    </Menus.Provider>
  );
}
