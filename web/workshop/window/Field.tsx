// Entry, Spinbox, Combobox and Text are the browser's own fields, so that every keyboard works. Each
// edit is sent with its key, and the program's text takes over once it has heard them all.

import type { DOMAttributes, JSX, Ref, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { keyName, modifiers } from "./keys";
import { cssFont, nameOf, type Props } from "./looks";
import { useMenus } from "./Menus";

type Input = HTMLInputElement | HTMLTextAreaElement;
type Edit = [start: number, end: number, added: string];

const countTo = (text: string, offset: number | null): number =>
  [...text.slice(0, offset ?? 0)].length;
const offsetOf = (text: string, count: number): number => [...text].slice(0, count).join("").length;

/** What turned one text into the other, given that the caret now follows it. */
function editBetween(former: string, input: Input): Edit {
  const [before, after] = [[...former], [...input.value]];
  const kept = Math.min(before.length, after.length - countTo(input.value, input.selectionEnd));
  const tail = before.slice(before.length - kept).join("");
  const end = input.value.endsWith(tail) ? kept : 0;
  let start = 0;
  while (start < Math.min(before.length, after.length) - end && before[start] === after[start]) {
    start++;
  }
  return [start, before.length - end, after.slice(start, after.length - end).join("")];
}

function useField<T extends Input>({
  screen,
  number,
  view,
}: Props): DOMAttributes<T> & { ref: Ref<T>; spellcheck: false; autocapitalize: "off" } {
  const element = useRef<T>(null);
  const { window } = useMenus();
  const own = useRef({ text: "", sent: 0, selection: "", isComposing: false }).current;
  const key = useRef<KeyboardEvent | undefined>(undefined);
  useLayoutEffect(() => {
    const follow = (): void => {
      const input = element.current;
      const { text = "", selection = [0, 0] } = view;
      if (!input || screen.overall.value.heard < own.sent || own.isComposing) {
        return;
      }
      if (
        input.value !== text ||
        (own.selection !== String(selection) && selection[0] < selection[1])
      ) {
        input.value = text;
        input.setSelectionRange(offsetOf(text, selection[0]), offsetOf(text, selection[1]));
      }
      Object.assign(own, { text, selection: String(selection) });
    };
    follow();
    return screen.overall.subscribe(follow);
  }, [view]);

  const tellCaret = ({ value, selectionStart, selectionEnd }: Input): void =>
    screen.act("select", number, countTo(value, selectionStart), countTo(value, selectionEnd));
  /** Sends the key that was held back, with what it did. */
  const sendKey = (edit?: Edit): void => {
    const event = key.current;
    key.current = undefined;
    if (event && !(edit && event.key.length > 1 && edit[2].trim())) {
      screen.act("key", window, keyName(event), true, modifiers(event), edit);
    } else if (edit) {
      // A phone's keyboard and a paste come with no key.
      const name = [...edit[2]].length === 1 ? edit[2] : "??";
      screen.act("key", window, name, true, 0, edit);
      screen.act("key", window, name, false);
    }
    own.sent = screen.sent;
  };
  return {
    ref: element,
    spellcheck: false,
    autocapitalize: "off",
    onKeyDown(event) {
      event.stopPropagation();
      sendKey();
      if (screen.overall.value.heard >= own.sent) {
        tellCaret(event.currentTarget);
      }
      if (!["Tab", "Dead", "Process", "Unidentified"].includes(event.key)) {
        key.current = event;
        setTimeout(sendKey);
      }
      if (event.key === "F5" || (event.key === "Enter" && event.ctrlKey)) {
        event.preventDefault();
      }
    },
    onKeyUp: () => sendKey(),
    onInput({ currentTarget }) {
      sendKey(editBetween(own.text, currentTarget));
      own.text = currentTarget.value;
    },
    onPointerUp: ({ currentTarget }) => setTimeout(() => tellCaret(currentTarget)),
    onCompositionStart: () => Object.assign(own, { isComposing: true }),
    onCompositionEnd: () => Object.assign(own, { isComposing: false }),
  };
}

export function Line(props: Props): JSX.Element {
  const t = useText();
  const { screen, number, view } = props;
  const menus = useMenus();
  const disabled = view.state === "disabled";
  const arrow = (sign: string, name: string, act: (button: HTMLElement) => void): JSX.Element => (
    <button
      type="button"
      aria-label={name}
      disabled={disabled}
      onClick={(event) => act(event.currentTarget)}
    >
      {sign}
    </button>
  );
  return (
    <>
      <input
        {...useField<HTMLInputElement>(props)}
        data-focus={number}
        {...(view.secret ? { type: "password" } : { type: "text" })}
        autocomplete="off"
        disabled={disabled}
        readOnly={view.state === "readonly"}
        aria-label={nameOf(view, view.label, t("workshop.window.field"))}
      />
      <span class="tk-arrows">
        {view.kind === "spinbox" &&
          arrow("▴", t("workshop.window.more"), () => screen.act("choose", number, 1))}
        {view.kind === "spinbox" &&
          arrow("▾", t("workshop.window.less"), () => screen.act("choose", number, -1))}
        {view.kind === "combobox" &&
          arrow("▾", t("workshop.window.choices"), (button) =>
            menus.open(number, button.closest(".tk")),
          )}
      </span>
    </>
  );
}

/** Tags show while the text is not being typed in. */
export function Text(props: Props): JSX.Element {
  const t = useText();
  const { screen, number, view } = props;
  const { runs = [], span: [first, last] = [0, 1] } = view;
  const field = useField<HTMLTextAreaElement>(props);
  const scroller = useRef<HTMLDivElement>(null);
  const shown = (): Element[] => [...(scroller.current?.children ?? [])];
  const placed = useRef(0);
  useLayoutEffect(() => {
    for (const element of shown()) {
      const top = (first > 0 && last >= 1 ? 1 : first) * element.scrollHeight;
      if (Math.abs(element.scrollTop - top) > view.font.line) {
        placed.current = performance.now();
        element.scrollTop = top;
      }
    }
  }, [first, last]);
  const onScroll = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    if (performance.now() - placed.current > 100) {
      screen.act("scroll", number, currentTarget.scrollTop / currentTarget.scrollHeight);
    }
  };
  return (
    <div ref={scroller} class="tk-fill" style={{ whiteSpace: view.wraps ? "pre-wrap" : "pre" }}>
      <textarea
        {...field}
        data-focus={number}
        readOnly={view.state !== ""}
        aria-label={nameOf(view, view.label, t("workshop.window.field"))}
        onScroll={onScroll}
      />
      {runs.length > 0 && (
        <div class="tk-runs" aria-hidden="true">
          {runs.map(({ text, background, foreground, font }, rank) => (
            <span
              key={rank}
              style={{
                backgroundColor: background,
                color: foreground,
                font: font && cssFont(font),
                textDecoration: font?.underline ? "underline" : undefined,
              }}
            >
              {text}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
