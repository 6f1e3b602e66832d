// A window's bar of menus, and the list that any menu or combobox opens.

import { createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../shared/ui/store";
import { px } from "./looks";
import type { Choice } from "./protocol";
import type { Screen } from "./screen";

export interface Opened {
  menu: number;
  x: number;
  y: number;
}

/** The number of the window that a widget is in, and how to open a menu under an element of it. */
export const Menus = createContext({
  window: 0,
  open(_menu: number, _under: Element | null): void {},
});
export const useMenus = (): { window: number; open(menu: number, under: Element | null): void } =>
  useContext(Menus);

function useChoices(screen: Screen, menu: number): [Choice, number][] {
  const choices = useStore(screen.view(menu))?.choices ?? [];
  return choices.flatMap((choice, rank): [Choice, number][] =>
    choice.kind === "tearoff" ? [] : [[choice, rank]],
  );
}

export function MenuBar({ screen, menu }: { screen: Screen; menu: number }): JSX.Element {
  const { open } = useMenus();
  return (
    <div class="tk-bar">
      {useChoices(screen, menu).map(
        ([choice, rank]) =>
          choice.text && (
            <button
              key={rank}
              type="button"
              disabled={choice.disabled}
              aria-haspopup={choice.menu ? "menu" : undefined}
              onClick={({ currentTarget }) =>
                choice.menu ? open(choice.menu, currentTarget) : screen.act("choose", menu, rank)
              }
            >
              {choice.text}
            </button>
          ),
      )}
    </div>
  );
}

/** A submenu takes its parent's place. */
export function Popup({
  screen,
  opened,
  onClose,
}: {
  screen: Screen;
  opened: Opened;
  onClose(): void;
}): JSX.Element {
  const [menu, setMenu] = useState(opened.menu);
  const element = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [
    ...(element.current?.querySelectorAll<HTMLElement>("button:enabled") ?? []),
  ];
  useLayoutEffect(() => (buttons()[0] ?? element.current)?.focus(), [menu]);
  const pick = (choice: Choice, rank: number): void => {
    if (choice.menu) {
      element.current?.focus();
      screen.act("unfold", choice.menu);
      setMenu(choice.menu);
    } else {
      screen.act("choose", menu, rank);
      onClose();
    }
  };
  const press = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const all = buttons();
    event.stopPropagation();
    if (step) {
      event.preventDefault();
      all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    } else if (event.key === "Escape") {
      event.preventDefault();
      onClose();
    }
  };
  return (
    <div
      ref={element}
      class="tk-popup"
      role="menu"
      tabIndex={-1}
      style={{ left: px(opened.x), top: px(opened.y) }}
      onKeyDown={press}
      onMouseDown={(event) => event.preventDefault()}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || onClose()
      }
    >
      {useChoices(screen, menu).map(([choice, rank]) =>
        choice.kind === "separator" ? (
          <hr key={rank} />
        ) : (
          <button
            key={`${menu} ${rank}`}
            type="button"
            disabled={choice.disabled}
            aria-haspopup={choice.menu ? "menu" : undefined}
            {...(choice.kind?.endsWith("button")
              ? { role: "menuitemcheckbox", "aria-checked": choice.selected }
              : { role: "menuitem" })}
            onClick={() => pick(choice, rank)}
          >
            {choice.text}
            <small>{choice.menu ? "▸" : choice.keys}</small>
          </button>
        ),
      )}
    </div>
  );
}
