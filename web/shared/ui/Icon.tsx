import type { JSX } from "preact";

const PATHS = {
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-6.5-7zm3 4.5 5 5m0-5-5 5",
  menu: "M4 7h16M4 12h16M4 17h16",
  check: "m4.5 13 5 5 10-12",
  star: "m12 3.5 2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5.5v13m7-13v13",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  redo: "m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H15",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14",
  cycle: "M5 10a7.3 7.3 0 0 1 13.5-1.5M19 4v5h-5m5 5a7.3 7.3 0 0 1-13.5 1.5M5 20v-5h5",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4",
  mark: "M7 4h10v16l-5-4-5 4z",
  back: "M13 4h8v15l-4-3-4 3zM9 11H2.5M6 7.5 2.5 11 6 14.5",
  share: "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2",
  download: "M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  settings:
    "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  book: "M12 7C10 5 6 5 3 5.5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-13C18 5 14 5 12 7zv13",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3m0 4.4v.2",
  route: "M5 20v-7h7V6h8m-3-3 3 3-3 3",
  calendar: "M4 6h16v14H4zm0 5h16M8 3.5V8m8-4.5V8M8 15.5h2m4 0h2",
  project: "M3 4h18M5 4v11h14V4m-7 11v3m-4 3 4-3 4 3",
  history: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14M12 8v4.5l3 2",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7.5 14-7.5 15 0",
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.7v.1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

/** A small pen drawing in the colour of the text. It is decoration: name its button. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
