import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rootFolder, workshopFile } from "../../scripts/paths.mjs";
import { host } from "../host.js";

export function documentedPolicy() {
  const docs = readFileSync(join(rootFolder, "docs/page.md"), "utf8");
  return docs.match(/^Content-Security-Policy: ([^`]+)/m)[1].replace(/\s+/g, " ");
}

/** Serves the workshop, with a policy of the host's own if one is given. */
export function hostWorkshop(policy) {
  const headers = {
    "Access-Control-Allow-Origin": "*",
    ...(policy && { "Content-Security-Policy": policy }),
  };
  return host({ "index.html": readFileSync(workshopFile) }, { headers });
}
