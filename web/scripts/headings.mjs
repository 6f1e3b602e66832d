// For `marked --config`: headings get the anchors that GitHub gives them, so a guide's links work.

import { gfmHeadingId } from "marked-gfm-heading-id";

export default gfmHeadingId();
