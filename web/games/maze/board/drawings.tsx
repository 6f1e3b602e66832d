import "./maze.css";

export const STAR = (
  <path class="star" d="m50 29 6.5 14 15 2-11 10.5 3 15L50 63l-13.5 7.5 3-15-11-10.5 15-2z" />
);

export const WALKER = (
  <g>
    <circle class="walker" cx="50" cy="50" r="30" />
    <path class="walker-face" d="M41 42v5m18-5v5M40 58q10 9 20 0" />
  </g>
);

export const FLAG = (
  <g>
    <path class="flag" d="M34 20h42L65 36l11 16H34z" />
    <path class="pole" d="M34 18v64m-10 0h20" />
  </g>
);
