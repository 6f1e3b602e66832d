import "./cheese.css";

export const REMY = (
  <g class="outlined">
    <circle class="fur" cx="24" cy="28" r="19" />
    <circle class="fur" cx="76" cy="28" r="19" />
    <circle class="ear" cx="25" cy="29" r="11" />
    <circle class="ear" cx="75" cy="29" r="11" />
    <path class="scarf" d="M28 74q22 12 44 0l2 9-9 5 6 8-14-2-2-4q-18 1-29-7z" />
    <path class="fur" d="M50 27c18 0 29 13 29 28S62 84 50 84 21 70 21 55s11-28 29-28z" />
    <path class="scarf" d="M37 30c0-17 26-17 26 0q-13-4-26 0z" />
    <ellipse class="eye" cx="39" cy="53" rx="3.8" ry="5" />
    <ellipse class="eye" cx="61" cy="53" rx="3.8" ry="5" />
    <ellipse class="nose" cx="50" cy="66" rx="5.5" ry="4" />
    <path class="smile" d="M43 74q4 3 7-2 3 5 7 2" />
    <path class="whiskers" d="M30 64 9 61m22 9-19 5m58-11 21-3m-22 9 19 5" />
  </g>
);

export const CHEESE = (
  <g class="outlined">
    <path class="cheese-top" d="M16 50 60 23q19 6 24 22z" />
    <path class="cheese-side" d="m16 50 68-5v28l-68 5v-8a5 5 0 0 0 0-11z" />
    <circle class="hole" cx="37" cy="63" r="5.5" />
    <circle class="hole" cx="56" cy="57" r="3.5" />
    <circle class="hole" cx="70" cy="64" r="5" />
    <ellipse class="hole" cx="59" cy="37" rx="6" ry="3" />
  </g>
);

export const BURROW = (
  <g>
    <path class="skirting" d="M4 58h92v26H4zM4 66h92" />
    <path class="burrow" d="M23 84V56a27 27 0 0 1 54 0v28z" />
    <path class="peek" d="M43 62v4m14-4v4" />
  </g>
);
