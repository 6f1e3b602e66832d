import type { JSX, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { useStore } from "../../shared/ui/store";
import { Canvas, Photo } from "./Canvas";
import { Line, Text } from "./Field";
import { anchorShares, boxStyle, nameOf, type Props, px } from "./looks";
import { useMenus } from "./Menus";
import type { Screen } from "./screen";

const ALIGNMENTS = ["start", "center", "end"];
const DIRECTIONS: Record<string, string> = {
  right: "row-reverse",
  top: "column",
  bottom: "column-reverse",
};
const ROLES: Record<string, "checkbox" | "radio"> = {
  checkbutton: "checkbox",
  radiobutton: "radio",
};

/** The text and the image of a label or a button. */
function Face({ screen, view }: Props): JSX.Element {
  const { image, compound = "none", pads: [across, down] = [0, 0] } = view;
  const [justifyContent, alignContent] = anchorShares(view.anchor).map(
    (share) => ALIGNMENTS[2 * share],
  );
  const isBare = image && compound === "none";
  return (
    <span
      class="tk-face"
      style={{ justifyContent, alignContent, padding: isBare ? 0 : `${down}px ${across}px` }}
    >
      <span
        class={compound === "center" ? "tk-over" : undefined}
        style={{ flexDirection: DIRECTIONS[compound] }}
      >
        {view.indicator && view.kind !== "menubutton" && <i />}
        {!!image && <Photo screen={screen} image={image} />}
        {!isBare && <span>{view.text}</span>}
        {view.indicator && view.kind === "menubutton" && <span aria-hidden="true">▾</span>}
      </span>
    </span>
  );
}

/** Tk itself follows the pointer and the space bar. Any other way of pressing becomes a click. */
function Pressable(props: Props): JSX.Element {
  const t = useText();
  const { screen, number, view } = props;
  const menus = useMenus();
  const role = ROLES[view.kind];
  const press = (event: TargetedMouseEvent<HTMLElement>): void => {
    if (view.menu) {
      menus.open(view.menu, event.currentTarget);
    } else if (event.detail === 0) {
      screen.act("click", menus.window, ...screen.middleOf(number));
    }
  };
  return (
    <button
      type="button"
      class="tk-fill"
      data-focus={number}
      data-pressable={!view.menu || undefined}
      aria-disabled={view.state === "disabled" || undefined}
      tabIndex={view.state === "disabled" ? -1 : 0}
      aria-haspopup={view.menu ? "menu" : undefined}
      aria-label={nameOf(
        view,
        view.text ?? "",
        view.image ? t("workshop.window.image") : t("workshop.window.blank"),
      )}
      {...(role && { role, "aria-checked": view.selected })}
      onClick={(event) => view.state === "disabled" || press(event)}
    >
      <Face {...props} />
    </button>
  );
}

function Label(props: Props): JSX.Element {
  return props.view.clickable ? <Pressable {...props} /> : <Face {...props} />;
}

function Scale({ screen, number, view }: Props): JSX.Element {
  const t = useText();
  const { span: [from, to] = [0, 1], value = 0, step, text = "" } = view;
  // A slider of the browser's only counts upwards.
  const sign = from <= to ? 1 : -1;
  return (
    <span class="tk-slide" data-vertical={view.vertical}>
      <span aria-hidden="true">
        {[text, view.shown].filter(Boolean).join(view.vertical ? "\n" : "  ")}
      </span>
      <input
        type="range"
        data-focus={number}
        {...{ min: sign * from, max: sign * to, step: step || "any", value: sign * value }}
        disabled={view.state === "disabled"}
        aria-label={nameOf(view, text || view.label, t("workshop.window.scale"))}
        aria-valuetext={view.shown || String(value)}
        onInput={({ currentTarget }) =>
          screen.act("choose", number, sign * currentTarget.valueAsNumber)
        }
      />
    </span>
  );
}

/** What it scrolls has its own keys, so it is for the pointer alone. */
function Scrollbar({ screen, number, view }: Props): JSX.Element {
  const { span: [first, last] = [0, 1], vertical } = view;
  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const share = vertical ? (event.clientY - top) / height : (event.clientX - left) / width;
    if (event.buttons === 1) {
      event.currentTarget.setPointerCapture(event.pointerId);
      screen.act("choose", number, Math.max(0, share - (last - first) / 2));
    }
  };
  const [start, end] = [`${100 * first}%`, `${100 * (1 - last)}%`];
  return (
    <span class="tk-fill" onPointerDown={drag} onPointerMove={drag}>
      <i style={{ inset: vertical ? `${start} 1px ${end}` : `1px ${end} 1px ${start}` }} />
    </span>
  );
}

function Listbox({ screen, number, view }: Props): JSX.Element {
  const t = useText();
  const { choices = [], first = 0, active = 0, step } = view;
  const idOf = (rank: number): string => `tk-${number}-${rank}`;
  return (
    <div
      role="listbox"
      tabIndex={0}
      data-focus={number}
      aria-label={nameOf(view, view.label, t("workshop.window.choices"))}
      aria-activedescendant={choices[active - first] && idOf(active)}
    >
      {choices.map(({ text, selected, background, foreground }, rank) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus
        // biome-ignore lint/a11y/useKeyWithClickEvents: Tk has the list's keys
        <div
          key={rank}
          id={idOf(first + rank)}
          role="option"
          aria-selected={selected}
          style={{ height: px(step), backgroundColor: background, color: foreground }}
          onClick={({ detail }) => detail === 0 && screen.act("choose", number, first + rank)}
        >
          {text}
        </div>
      ))}
    </div>
  );
}

function Notebook({ screen, number, view }: Props): JSX.Element {
  return (
    <div class="tk-tabs">
      {view.choices?.map(({ text, selected, disabled, kind }, rank) => (
        <button
          key={rank}
          type="button"
          {...{ disabled, hidden: kind === "hidden", "aria-pressed": selected }}
          onClick={() => screen.act("choose", number, rank)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

const BODIES = new Map<string, (props: Props) => JSX.Element>(
  Object.entries({
    label: Label,
    message: Label,
    button: Pressable,
    checkbutton: Pressable,
    radiobutton: Pressable,
    menubutton: Pressable,
    entry: Line,
    spinbox: Line,
    combobox: Line,
    text: Text,
    canvas: Canvas,
    scale: Scale,
    scrollbar: Scrollbar,
    listbox: Listbox,
    notebook: Notebook,
    labelframe: ({ view }: Props) => <span class="tk-caption">{view.text}</span>,
    progressbar: ({ view }: Props) => (
      <progress class="tk-fill" max={view.span?.[1]} value={view.value} />
    ),
  }),
);

/** A widget and all that it holds. Each is drawn again only when its own view changes. */
export function Widget({
  screen,
  number,
  parent,
}: {
  screen: Screen;
  number: number;
  parent: number | null;
}): JSX.Element | null {
  const view = useStore(screen.view(number));
  const children = useMemo(
    () =>
      [...new Set(view?.children)].map((child) => (
        <Widget key={child} screen={screen} number={child} parent={number} />
      )),
    [String(view?.children)],
  );
  if (!view?.mapped || view.parent !== parent) {
    return null;
  }
  const Body = BODIES.get(view.kind);
  return (
    <div
      class="tk"
      data-kind={view.kind}
      data-state={view.state}
      data-captioned={view.kind === "labelframe" && !!view.text}
      style={boxStyle(view)}
    >
      {Body && <Body screen={screen} number={number} view={view} />}
      {children}
    </div>
  );
}
