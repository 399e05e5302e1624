// What must work before the WebAssembly does, or without it: the header, loading, recovery from a
// crash, and updates.
(() => {
  const THEME = "parlour.v1.theme";
  const CRASHED = "parlour.crashed";
  /** What the first board does not need waits this long, to leave it the network. */
  const HEAD_START_MS = 1500;

  const root = document.documentElement;
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * Storage throws where it is blocked.
   * @template T
   * @param {() => T} use
   */
  function attempt(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  /**
   * Shows a notice in place of the last, with a button for each way out.
   * @param {string} text
   * @param {Record<string, () => void>} [buttons] What each does, by its label.
   */
  function tell(text, buttons = {}) {
    const notice = Object.assign(document.createElement("div"), { className: "notice" });
    notice.setAttribute("role", "alert");
    notice.append(Object.assign(document.createElement("p"), { textContent: text }));
    for (const [textContent, onclick] of Object.entries(buttons)) {
      notice.append(Object.assign(document.createElement("button"), { textContent, onclick }));
    }
    element("news").replaceChildren(notice);
  }

  const dismiss = () => element("news").replaceChildren();
  const reload = () => location.reload();

  function followTheme() {
    const stored = attempt(() => localStorage.getItem(THEME))?.match(/^theme: (light|dark)$/m);
    root.dataset.theme = stored?.[1] ?? "system";
  }

  async function load() {
    try {
      await (await import(new URL("parlour.js", location.href).href)).default();
    } catch {
      tell("Parlour could not start. Check the connection, and reload.", { Reload: reload });
    }
  }

  /** Asks whether a module with one 128-bit type is valid. */
  const runsSimd = () => WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]));

  /**
   * A panic leaves the code unusable, but every move is already stored, so a reload brings all back.
   * @param {unknown} error
   */
  function recover(error) {
    const inWasm =
      error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""));
    if (!inWasm) return;
    const mayReload = attempt(() => {
      const last = Number(sessionStorage.getItem(CRASHED));
      // Storage must work, or the reload would lose the game; and a fault that repeats must not loop.
      localStorage.setItem(CRASHED, "");
      localStorage.removeItem(CRASHED);
      sessionStorage.setItem(CRASHED, String(Date.now()));
      return Date.now() - last > 10_000;
    });
    if (mayReload) {
      for (const type of ["error", "unhandledrejection"]) removeEventListener(type, onFault);
      reload();
    } else {
      tell("Parlour hit a fault and has to restart. Stored games are safe.", { Reload: reload });
    }
  }

  /** @param {Event} event */
  const onFault = (event) => recover(event instanceof ErrorEvent ? event.error : Object(event).reason);

  function watchForCrashes() {
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, onFault);
    if (Date.now() - Number(attempt(() => sessionStorage.getItem(CRASHED))) < 5000) {
      tell("Parlour hit a fault and has restarted. Your game is as you left it.", { Dismiss: dismiss });
    }
  }

  async function goOffline() {
    const registration = await navigator.serviceWorker.register("offline.js");
    const offer = () => {
      if (!registration.waiting || !navigator.serviceWorker.controller) return;
      const update = () => {
        // Another tab may have let the new release in already.
        if (!registration.waiting) return reload();
        navigator.serviceWorker.addEventListener("controllerchange", reload);
        registration.waiting.postMessage("take over");
      };
      tell("An update is ready. Your games carry over.", { "Update now": update, Later: dismiss });
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  followTheme();
  if (typeof WebAssembly !== "object" || !runsSimd()) {
    return tell("Parlour needs WebAssembly with SIMD, which this browser lacks or has switched off.");
  }
  watchForCrashes();
  load().then(() => {
    setTimeout(() => {
      // Without a service worker the page still plays, though not offline.
      if (root.dataset.release) goOffline().catch(() => {});
    }, HEAD_START_MS);
  });
})();
