// The page's side of the hosted site, which web/site makes. A single file names no worker, and so
// does none of this.

import { cannotSave } from "../../shared/storage/local";
import { notify } from "../../shared/ui/notices";
import { route } from "../../shared/ui/route";
import { Store } from "../../shared/ui/store";

/** True once the page will start again without a network. */
export const worksOffline = new Store(false);

/** Only on the start screen, where no game is in hand, and only if reloading would lose nothing. */
function offerUpdate(): void {
  if (route.value[0] === "" && !cannotSave.value) {
    const action = { key: "page.update.take", run: () => location.reload() } as const;
    notify({ key: "page.update.ready", kind: "news", action });
  }
}

async function register(workers: ServiceWorkerContainer, address: string): Promise<void> {
  let isControlled = workers.controller !== null;
  let isOutdated = false;
  workers.addEventListener("controllerchange", () => {
    isOutdated = isControlled;
    isControlled = true;
    remind();
  });
  const remind = (): void => (isOutdated ? offerUpdate() : undefined);
  route.subscribe(remind);
  // Registering again would revive a worker that is leaving, because its site was taken down.
  if (workers.controller?.scriptURL !== new URL(address, location.href).href) {
    await workers.register(address);
  }
  const registration = await workers.ready;
  // A browser looks for a release when a page loads, but an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      remind();
      registration.update().catch(() => {});
    }
  });
  worksOffline.set((await caches.match("index.html", { ignoreVary: true })) !== undefined);
}

/** Has the browser keep the site, and offers each new release. The page never reloads by itself. */
export function keepForOffline(): void {
  const address = document.querySelector<HTMLMetaElement>("meta[name=marelle-worker]")?.content;
  if (address && "serviceWorker" in navigator) {
    // A private window or a host's policy may refuse, and the page then works as a single file does.
    register(navigator.serviceWorker, address).catch(() => {});
  }
}
