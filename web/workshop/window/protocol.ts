// What desk/picture.py tells of a program's windows. A program can forge all of it, so each value
// only ever becomes a text, a number, a colour or a picture.

/** Lengths are in pixels. */
export interface Font {
  family: string;
  shape: "sans" | "serif" | "mono";
  size: number;
  line: number;
  bold: boolean;
  italic: boolean;
  underline: number;
}

/** A row of a list, an entry of a menu, a tab, or a piece of a text. */
export interface Choice {
  text: string;
  kind?: string;
  selected?: boolean;
  disabled?: boolean;
  menu?: number | null;
  keys?: string;
  background?: string;
  foreground?: string;
  font?: Font;
}

export type Pair = [number, number];
export type Area = [number, number, number, number];

/** A widget. Those that it names go by their numbers. */
export interface View {
  kind: string;
  parent: number | null;
  children: number[];
  mapped: boolean;
  /** Its corner in its parent, and its size. */
  box: Area;
  background: string;
  foreground: string;
  font: Font;
  justify: string;
  relief: string;
  border: number;
  ring: number;
  ringColour: string;
  state: "" | "disabled" | "readonly";
  selected: boolean;
  vertical: boolean;
  /** For a screen reader: the label beside a field, and a row and a column in a grid. */
  label: string;
  cell: Pair | null;
  text?: string;
  image?: number | null;
  compound?: string;
  anchor?: string;
  pads?: Pair;
  indicator?: boolean;
  clickable?: boolean;
  icon?: string;
  menu?: number | null;
  popup?: { menu: number; x: number; y: number } | null;
  secret?: boolean;
  /** In characters, of which JavaScript counts some twice. */
  selection?: Pair;
  runs?: Choice[];
  wraps?: boolean;
  choices?: Choice[];
  /** The rank of a list's first row in view, and of the one that the keys act on. */
  first?: number;
  active?: number;
  /** The two ends of a scale, or of the part that is in view. */
  span?: Pair;
  value?: number;
  step?: number;
  shown?: string;
  origin?: Pair;
}

/** All of a canvas item but its place. */
export interface Look {
  kind: string;
  hidden: boolean;
  fill: string;
  anchor: string;
  lines?: string[];
  font?: Font;
  justify?: string;
  image?: number | null;
  outline?: string;
  width?: number;
  dash?: number[];
  smooth?: boolean;
  /** In degrees: where an arc starts, or how a text is turned. */
  start?: number;
  extent?: number;
  style?: string;
  arrow?: string;
  arrowShape?: number[];
  cap?: CanvasLineCap | "projecting";
  join?: CanvasLineJoin;
}

export interface DrawingChanges {
  /** All the items, the lowest first; null if that is as before. */
  order: number[] | null;
  items: [item: number, coords: number[], look: Look | null][];
}

export interface ImageParts {
  size: Pair;
  layers: [file: number, source: Area, target: Area][];
}

export interface Overall {
  windows: number[];
  focus: number | null;
  /** The only window that answers, as a dialog does. */
  grab: number | null;
  /** How many deeds have had their effect. */
  heard: number;
}

export interface Frame extends Overall {
  views: [number, View][];
  gone: number[];
  drawings: [number, DrawingChanges][];
  images: [number, ImageParts | null][];
  /** PNG or GIF, in base64. */
  files: string[];
}

/** The functions of data/tk/user.py. */
export type Deed =
  | "move"
  | "press"
  | "release"
  | "click"
  | "turn_wheel"
  | "key"
  | "focus"
  | "select"
  | "choose"
  | "unfold"
  | "scroll"
  | "close";
