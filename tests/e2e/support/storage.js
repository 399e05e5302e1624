// The browser's storage, as a test reaches it from outside Parlour.
import { expect, expectState } from "./test.js";

export async function openTab(context) {
  const tab = await context.newPage();
  await tab.goto("./#/sudoku");
  await expectState(tab, "normal");
  return tab;
}

/** Puts these texts in the database, and gives all that it then holds. */
export const database = (page, texts = {}) =>
  page.evaluate(async (texts) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const connection = await answer(indexedDB.open("parlour"));
    const table = connection.transaction("texts", "readwrite").objectStore("texts");
    for (const [key, text] of Object.entries(texts)) table.put(text, key);
    const [keys, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    connection.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, texts);

/** Waits until the database holds this text or pattern. */
export const expectInDatabase = (page, text) =>
  expect.poll(async () => Object.values(await database(page)).join()).toMatch(text);

/** Scripts for the page that make storage fail. */
export const FAULTS = {
  localBlocked() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  localFull() {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  databaseBlocked() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
  databaseFull() {
    const { put } = IDBObjectStore.prototype;
    // As in a browser, the request is taken and its transaction then fails.
    IDBObjectStore.prototype.put = function (...entry) {
      const request = put.apply(this, entry);
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
  },
};

/** Tells the page that its tab has been hidden, or shown. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

export const recentGames = (page) => page.getByRole("list", { name: "Recent games" }).getByRole("listitem");
export const listed = (page) => page.getByRole("list", { name: "Puzzles in this file" }).getByRole("button");

/** Another puzzle of the same shape: each digit is replaced by a later one. */
export const shifted = (line, by) => line.replace(/\d/g, (digit) => ((Number(digit) + by - 1) % 9) + 1);
