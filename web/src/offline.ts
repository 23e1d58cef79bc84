// The service worker keeps each version of the page whole, so it works offline. A new version waits
// until the reader takes it or has closed every tab, and so never mixes with the old one's files.
import { registerSW } from "virtual:pwa-register";

const millisecondsBetweenChecks = 60 * 60 * 1000;

/** `offer` is called once a new version is ready, with the function that changes to it. */
export function workOffline(offer: (take: () => void) => void): void {
  const update = registerSW({
    onNeedRefresh: () => offer(() => void update()),
    // An installed page may stay open for days. Offline the check fails, and that is no fault.
    onRegisteredSW: (_, registration) =>
      setInterval(() => void registration?.update().catch(() => null), millisecondsBetweenChecks),
  });
}
