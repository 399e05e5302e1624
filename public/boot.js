// What must work before the WebAssembly does, or without it: the theme, the language, the first
// screen, downloads, recovery from a crash, and the service worker. It runs in the head, before the first paint.

/**
 * What scripts/lib/post-build.js gives to `boot.start`, at the end of the body.
 * @typedef {object} Build
 * @property {string} script The address of the script that wasm-bindgen writes.
 * @property {string} core The address of the WebAssembly that every page needs.
 * @property {Record<string, string[]>} parts The addresses of each part's files. A debug build has none.
 * @property {Record<string, Language>} languages By their tags.
 */

/**
 * @typedef {object} Language
 * @property {Record<string, string>} words The messages of this script and of the first screen.
 * @property {Record<string, string>} files The addresses of the rest of its catalogue, by their names.
 */

/** src/browser/boot.rs calls it too. */
// eslint-disable-next-line no-unused-vars -- see above
var boot = (() => {
  const THEME = "parlour.v1.theme";
  const VISITS = "parlour.v1.visits";
  const HOUR_MS = 3_600_000;
  /** Apart from what a backup holds, as that is the same in every language. */
  const LANGUAGE = "parlour.language";
  const CRASHED = "parlour.crashed";
  /** The download for offline use leaves the network to the page until that has every part, or this long. */
  const HEAD_START_MS = 30_000;
  const TOAST_MS = 5000;

  /** @type {Build["parts"]} */
  let parts;
  /** @type {Build["languages"]} */
  let languages;
  /** @type {Language["words"]} */
  let words;
  /** @type {Intl.PluralRules | undefined} Made when first needed, as that takes some milliseconds. */
  let plurals;
  /** The latest choice, which may still be on its way. */
  let chosenLanguage = "";
  /** @type {Promise<WebAssembly.Exports>} */
  let core;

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

  /** @type {typeof tell} */
  const warn = (text, buttons) => Object.assign(tell(text, buttons), { role: "alert" });

  /** @param {string} text */
  function toast(text) {
    const line = notices().appendChild(create("p", { className: "toast", textContent: text }));
    setTimeout(() => line.remove(), TOAST_MS);
  }

  /** Where an address that names no page will most likely land. src/storage/landing.rs decides. */
  function likelyLanding() {
    const visits = attempt(() => localStorage.getItem(VISITS));
    if (typeof visits !== "string") return "#/sudoku";
    const [, page, seen] = visits.match(/^open: (\S+) (\d+)/) ?? [];
    return Math.abs(Date.now() - Number(seen)) <= HOUR_MS ? `#/${page}` : "#/today";
  }

  /** Marks the first screen's link to the game in the address. Its style follows from that. */
  function markRoute() {
    const links = [...document.querySelectorAll("#first-screen nav a")];
    const linkTo = (/** @type {string} */ hash) =>
      links.findLast((link) => `${hash}/`.startsWith(`${link.getAttribute("href")}/`));
    const current = linkTo(/^#\/./.test(location.hash) ? location.hash : likelyLanding()) ?? linkTo("#/sudoku");
    for (const link of links) link.ariaCurrent = link === current ? "page" : null;
    if (current) document.title = `${current.textContent} · Parlour`;
  }

  /** Gives the browser's own bars the colour of the theme, now and as that changes. */
  function tintBars() {
    const tint = document.head.appendChild(create("meta", { name: "theme-color" }));
    const update = () => tint.setAttribute("content", getComputedStyle(document.body).backgroundColor);
    new MutationObserver(update).observe(root, { attributeFilter: ["data-theme"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
    requestAnimationFrame(update);
  }

  /** The player's choice, or else the first of the browser's languages that Parlour has. */
  function preferredLanguage() {
    const tags = Object.keys(languages);
    const stem = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
    const script = (/** @type {string} */ tag) => attempt(() => new Intl.Locale(tag).maximize().script);
    const nearest = (/** @type {string} */ wish) => {
      const kin = tags.filter((tag) => stem(tag) === stem(wish));
      // Intl is slow to start, and a single candidate needs none.
      if (kin.length < 2) return kin[0];
      return kin.find((tag) => tag === wish) ?? kin.find((tag) => script(tag) === script(wish)) ?? kin[0];
    };
    const wishes = [attempt(() => localStorage.getItem(LANGUAGE)) ?? "", ...navigator.languages];
    return wishes.map(nearest).find(Boolean) ?? "en";
  }

  /** @param {string} tag */
  function speak(tag) {
    root.lang = tag;
    plurals = undefined;
    ({ words } = languages[tag]);
    document.querySelector("meta[name=description]")?.setAttribute("content", words.app_description);
    document.querySelector("#first-screen nav")?.setAttribute("aria-label", words.pages_list);
    for (const element of document.querySelectorAll("[data-message]")) {
      element.textContent = words[element.getAttribute("data-message") ?? ""];
    }
  }

  /**
   * Changes the language once all its files are here, so that the page is never half in each.
   * @param {string} tag
   */
  async function chooseLanguage(tag) {
    chosenLanguage = tag;
    await withRetry(() => Promise.all(Object.values(languages[tag].files).map(fetchText)));
    if (tag !== chosenLanguage) return;
    attempt(() => localStorage.setItem(LANGUAGE, tag));
    speak(tag);
    keepOffline();
  }

  /** Names the first thing that the page needs and this browser lacks. */
  function findLack() {
    if (typeof WebAssembly !== "object") return words.lacks_wasm;
    // A module with one 128-bit type.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
    if (!WebAssembly.validate(simd)) return words.lacks_simd;
    const styles = ["(color: light-dark(red, red))", "selector(:has(a))", "selector(&)", "selector(:popover-open)"];
    return styles.every((feature) => CSS.supports(feature)) ? undefined : words.lacks_css;
  }

  /**
   * Does the work once for each address, unless it fails.
   * @template T
   * @param {(address: string) => Promise<T>} work
   * @returns {(address: string) => Promise<T>}
   */
  function once(work) {
    const begun = new Map();
    return (address) => {
      if (!begun.has(address)) {
        begun.set(address, work(address));
        begun.get(address).catch(() => begun.delete(address));
      }
      return begun.get(address);
    };
  }

  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The host answers ${address} with ${response.status}.`);
    return response;
  }

  const fetchText = once(async (address) => (await download(address)).text());

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  async function fetchCatalogue(name) {
    const tag = root.lang;
    const source = await fetchText(languages[tag].files[name]);
    return tag === root.lang ? source : fetchCatalogue(name);
  }

  /** @type {Record<string, CSSStyleSheet>} By their places in index.html, whichever arrives first. */
  const sheets = {};

  /** @param {string} part */
  async function applyStyles(part) {
    const address = root.getAttribute(`data-styles-${part.toLowerCase()}`);
    if (!address) return;
    for (const [place, text] of Object.entries(JSON.parse(await fetchText(address)))) {
      if (!sheets[place]) (sheets[place] = new CSSStyleSheet()).replaceSync(text);
    }
    document.adoptedStyleSheets = Object.values(sheets);
  }

  const compile = once(async (address) => {
    const response = await download(address);
    const isLabelled = response.headers.get("content-type") === "application/wasm";
    return isLabelled ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  });

  /** A part's file puts its functions in the core's table, and its data in the core's memory. */
  const link = once(async (address) => WebAssembly.instantiate(await compile(address), { core: await core }));

  /** @type {(() => void)[]} */
  const failedLoads = [];
  /** @type {HTMLElement | undefined} */
  let failureNotice;

  function retry() {
    failureNotice?.remove();
    for (const tryAgain of failedLoads.splice(0)) tryAgain();
  }

  /**
   * Waits for a download, however many tries it takes. After a failure the player is offered Retry.
   * The network's return, and any other download, count as a press of that.
   * @template T
   * @param {() => Promise<T>} load
   * @returns {Promise<T>}
   */
  function withRetry(load) {
    retry();
    return new Promise((resolve) => {
      const tryOnce = () =>
        load().then(resolve, () => {
          failedLoads.push(tryOnce);
          failureNotice = warn(words.part_failed, { [words.retry]: retry, [words.dismiss]: dismiss });
        });
      tryOnce();
    });
  }

  const linkedParts = new Set();
  /** @type {(value?: unknown) => void} */
  let endHeadStart;
  const headStart = new Promise((resolve) => (endHeadStart = resolve));

  /** @param {string} name */
  async function loadPart(name) {
    await withRetry(() => Promise.all([applyStyles(name), ...(parts[name] ?? []).map(link)]));
    if (linkedParts.add(name).size === Object.keys(parts).length) endHeadStart();
  }

  /**
   * Fetches what the page in the address needs beside the core, without waiting for that to ask.
   * A failure is reported when it does. See `Page::part` and `Part::load`.
   */
  function fetchFirstPage() {
    const game = document.querySelector("#first-screen [aria-current]")?.getAttribute("data-part") ?? "";
    const part = /^#\/sudoku\/(learn|review)/.test(location.hash) ? "Course" : game;
    parts[part]?.forEach(compile);
    applyStyles(part).catch(() => {});
    fetchCatalogue("first");
    if (part !== "Sudoku") fetchCatalogue(part.toLowerCase());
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
      warn(words.crash_needs_reload, { [words.reload]: reload });
    }
  }

  /** @param {Event} event */
  function onFault(event) {
    if (isCrash(event instanceof ErrorEvent ? event.error : Object(event).reason)) recover();
  }

  function watchForCrashes() {
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, onFault);
    if (Date.now() - Number(attempt(() => sessionStorage.getItem(CRASHED))) < 5000) {
      warn(words.crash_restarted, { [words.dismiss]: dismiss });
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
    tell(words.update_ready, { [words.update_now]: update, [words.update_later]: dismiss });
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let offline;

  /** At this word the service worker mends its cache, adds the language, and drops other releases. */
  const keepOffline = () => offline?.active?.postMessage({ release: root.dataset.release, language: root.lang });

  async function goOffline() {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("offline.js");
    if (!registration.active) {
      serviceWorker.addEventListener("message", () => toast(words.works_offline), { once: true });
    }
    offline = registration;
    serviceWorker.ready.then(keepOffline);
    const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.addEventListener("updatefound", watch);
    watch();
    offerUpdate(registration);
    addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      keepOffline();
      registration.update().catch(() => {});
    });
  }

  /** Takes what another app has shared from the service worker, and drops it on the board. */
  async function openShared() {
    history.replaceState(null, "", location.pathname + location.hash);
    const [form, dataTransfer] = [await (await fetch("share")).formData(), new DataTransfer()];
    dataTransfer.setData("text", `${form.get("text") ?? ""}`);
    for (const file of form.getAll("files")) if (file instanceof File && file.name) dataTransfer.items.add(file);
    while (!document.querySelector("[role=status][data-state]")) await new Promise(requestAnimationFrame);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }

  /** @param {Build} build */
  async function start(build) {
    ({ parts, languages } = build);
    speak(preferredLanguage());
    const lack = findLack();
    if (lack) {
      document.querySelector("#first-screen main")?.remove();
      return warn(`${lack} ${words.browser_floor}`);
    }
    tintBars();
    markRoute();
    addEventListener("hashchange", markRoute);
    addEventListener("online", retry);
    watchForCrashes();
    if (location.search === "?shared") openShared().catch(() => {});
    // It compiles as it downloads, if the host gives the content type.
    core = import(build.script).then((script) => script.default({ module_or_path: build.core }));
    fetchFirstPage();
    try {
      await core;
    } catch (error) {
      return isCrash(error) ? recover() : warn(words.start_failed, { [words.reload]: reload });
    }
    setTimeout(endHeadStart, HEAD_START_MS);
    await headStart;
    // Without a service worker the page still plays, though not offline.
    if (root.dataset.release) goOffline().catch(() => {});
  }

  root.dataset.theme = attempt(() => localStorage.getItem(THEME))?.match(/^theme: (\w+)$/m)?.[1] ?? "system";
  return {
    start,
    loadPart,
    chooseLanguage,
    language: () => root.lang,
    /** @param {number} number */
    pluralForm: (number) => (plurals ??= new Intl.PluralRules(root.lang)).select(number),
    languageTags: () => Object.keys(languages),
    /** @param {string} tag */
    languageName: (tag) => languages[tag].words.language_name,
    /** @param {string} name */
    loadCatalogue: (name) => withRetry(() => fetchCatalogue(name)),
  };
})();
