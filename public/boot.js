// What must work before the WebAssembly does, or without it: the theme, the first screen, starting,
// recovery from a crash, and the service worker. It runs in the head, before the first paint.

/** Starts the page's code. Trunk writes the call, with the hashed names, at the end of the body. */
// eslint-disable-next-line no-unused-vars -- see above
var boot = (() => {
  const THEME = "parlour.v1.theme";
  const CRASHED = "parlour.crashed";
  /** The download for offline use waits this long, to leave the network to the first board. */
  const HEAD_START_MS = 1500;
  const TOAST_MS = 5000;

  const root = document.documentElement;
  const notices = () => /** @type {HTMLElement} */ (document.getElementById("boot-notices"));
  const dismiss = () => notices().replaceChildren();
  const reload = () => location.reload();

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

  /** @type {(tag: string, properties: object) => HTMLElement} */
  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /**
   * Shows a notice in place of the last, with a button for each way out.
   * @param {string} text
   * @param {Record<string, () => void>} [buttons] What each does, by its label.
   */
  function tell(text, buttons = {}) {
    const notice = create("div", { className: "notice" });
    notice.append(
      create("p", { textContent: text }),
      ...Object.entries(buttons).map(([textContent, onclick]) => create("button", { textContent, onclick })),
    );
    notices().replaceChildren(notice);
    return notice;
  }

  /** @type {(...notice: Parameters<typeof tell>) => void} */
  const warn = (text, buttons) => tell(text, buttons).setAttribute("role", "alert");

  /** @param {string} text */
  function toast(text) {
    const words = notices().appendChild(create("p", { className: "toast", textContent: text }));
    setTimeout(() => words.remove(), TOAST_MS);
  }

  /** Marks the first screen's link to the game in the address. Its style follows from that. */
  function markRoute() {
    const links = [...document.querySelectorAll("#first-screen nav a")];
    const current = links.find((link) => `${location.hash}/`.startsWith(`${link.getAttribute("href")}/`)) ?? links[0];
    for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  }

  /** The first thing that the page needs and this browser lacks. */
  function findLack() {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    // A module with one 128-bit type.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
    if (!WebAssembly.validate(simd)) return "WebAssembly with SIMD";
    const styles = ["(color: light-dark(red, red))", "selector(:has(a))", "selector(&)"];
    return styles.every((feature) => CSS.supports(feature)) ? undefined : "the CSS of 2024";
  }

  /** @param {unknown} error */
  const isCrash = (error) => error instanceof WebAssembly.RuntimeError || /wasm-function/.test(Object(error).stack);

  /** A panic leaves the code unusable, but every move is already stored, so a reload brings all back. */
  function recover() {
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
      warn("Parlour hit a fault and has to restart. Stored games are safe.", { Reload: reload });
    }
  }

  /** @param {Event} event */
  function onFault(event) {
    if (isCrash(event instanceof ErrorEvent ? event.error : Object(event).reason)) recover();
  }

  function watchForCrashes() {
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, onFault);
    if (Date.now() - Number(attempt(() => sessionStorage.getItem(CRASHED))) < 5000) {
      warn("Parlour hit a fault and has restarted. Your game is as you left it.", { Dismiss: dismiss });
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  function offerUpdate(registration) {
    if (!registration.waiting || !registration.active) return;
    const update = () => {
      // Another tab may have let the new release in already.
      if (!registration.waiting) return reload();
      registration.waiting.addEventListener("statechange", reload);
      registration.waiting.postMessage("take over");
    };
    tell("An update is ready. Your games carry over.", { "Update now": update, Later: dismiss });
  }

  /** @param {string} release */
  async function goOffline(release) {
    const registration = await navigator.serviceWorker.register("offline.js");
    if (!registration.active) navigator.serviceWorker.ready.then(() => toast("Parlour now works offline."));
    const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.addEventListener("updatefound", watch);
    watch();
    offerUpdate(registration);
    // At this word the service worker mends its cache, and drops those of other releases.
    registration.active?.postMessage(release);
    addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      registration.active?.postMessage(release);
      registration.update().catch(() => {});
    });
  }

  /**
   * @param {string} script
   * @param {string} wasm
   */
  async function start(script, wasm) {
    const lack = findLack();
    if (lack) {
      document.querySelector("#first-screen main")?.remove();
      const browsers = "It runs in Chrome 123, Firefox 121, Safari 17.5, and later.";
      return warn(`Parlour needs ${lack}, which this browser lacks or has switched off. ${browsers}`);
    }
    markRoute();
    addEventListener("hashchange", markRoute);
    watchForCrashes();
    try {
      // It compiles as it downloads, if the host gives the content type.
      await (await import(script)).default({ module_or_path: wasm });
    } catch (error) {
      if (isCrash(error)) return recover();
      return warn("Parlour could not start. Check the connection, and reload.", { Reload: reload });
    }
    const { release } = root.dataset;
    // Without a service worker the page still plays, though not offline.
    if (release) setTimeout(() => goOffline(release).catch(() => {}), HEAD_START_MS);
  }

  root.dataset.theme = attempt(() => localStorage.getItem(THEME))?.match(/^theme: (light|dark)$/m)?.[1] ?? "system";
  return start;
})();
