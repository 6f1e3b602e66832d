import "./hopscotch.css";

export const HOPSCOTCH = (
  <g class="hopscotch">
    <path d="M38.5 27h23v23h-23zM38.5 73h23v23h-23z" />
    <path class="tile-1" d="M27 50h23v23H27zM50 4h23v23H50z" />
    <path class="tile-0" d="M50 50h23v23H50zM27 4h23v23H27z" />
    <text x="50 50" y="90 44">
      14
    </text>
    <text class="on-tile" x="38.5 61.5 38.5 61.5" y="67 67 21 21">
      2356
    </text>
  </g>
);
