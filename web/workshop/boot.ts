// Unpacks the page's script and runs it. The page's policy allows that very text, and no other.

import { unpack } from "../shared/engine/packed";
import { embedded } from "../shared/engine/thread";

async function boot(): Promise<void> {
  const script = document.createElement("script");
  script.text = new TextDecoder().decode(await unpack(embedded("script")));
  document.body.append(script);
}

if (document.getElementById("unsupported")?.hidden) {
  boot();
}
