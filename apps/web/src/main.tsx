// Connects the store to the page: its clocks, its storage, and the one timer that waits.
import { createStore as openDatabase, entries, promisifyRequest, type UseStore } from "idb-keyval";
import { render } from "preact";
import { longestSideOf } from "./decks/pictures";
import { timeToTick } from "./game/controller";
import { language, loadLanguage, localeFor, t } from "./language/language";
import type { Store } from "./state/store";
import { type Device, openStore, ownerKey } from "./storage/storage";
import { App } from "./ui/app";
import { Elsewhere } from "./ui/elsewhere";
import { judgeTaps } from "./ui/taps";
import "./styles/index.css";

let database: UseStore | undefined;
const decks = () => (database ??= openDatabase("libmatch", "decks"));

const device: Device = {
  moment: () => ({
    now: performance.now(),
    date: new Date(),
    seed: new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0),
  }),
  longestSideOf,
  local: () => localStorage,
  session: () => sessionStorage,
  readDatabase: async () => entries(decks()),
  writeDatabase: async (changes) =>
    decks()("readwrite", (table) => {
      for (const [key, text] of changes) {
        if (text === null) table.delete(key);
        else table.put(text, key);
      }
      return promisifyRequest(table.transaction);
    }),
};

let timer: number | undefined;
let locale = "";

/** Fetches the language if another is wanted. One that cannot be fetched leaves the page as it is. */
async function followLanguage(store: Store): Promise<void> {
  const wanted = localeFor(store.state.language, navigator.languages);
  if (wanted === locale) return;
  locale = wanted;
  const use = await loadLanguage(wanted).catch(() => {
    store.commands.setNotice({ kind: "language-missing" });
    return language ? undefined : loadLanguage("en");
  });
  if (wanted === locale) use?.();
  Object.assign(document.documentElement, { lang: language, dir: t.direction });
  document.title = t.title;
  draw(store);
}

function draw(store: Store): void {
  const { state, commands } = store;
  void followLanguage(store);
  clearTimeout(timer);
  // With no game running, a tick is still due when the day changes.
  const wait =
    timeToTick(state.table, performance.now()) ?? new Date().setHours(24, 0, 0, 0) - Date.now();
  timer = window.setTimeout(() => commands.play({ kind: "tick" }), Math.max(1, Math.ceil(wait)));
  document.documentElement.dataset.theme = state.theme ?? "system";
  render(
    state.elsewhere ? <Elsewhere /> : <App state={state} commands={commands} />,
    document.body,
  );
}

/** Takes the link out of the address, so that a reload resumes the game and does not deal it anew. */
async function followAddress({ state, commands }: Store): Promise<void> {
  const { hash, pathname, search } = location;
  if (state.elsewhere) location.reload();
  else if (hash) history.replaceState(null, "", pathname + search);
  await commands.openLink(hash);
}

async function run(): Promise<void> {
  // A page that the browser only prepares, in case it is visited, must not take the game over.
  if ("prerendering" in document && document.prerendering)
    await new Promise((resolve) => document.addEventListener("prerenderingchange", resolve));
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const store = await openStore(device, visit?.type !== "navigate");
  await followAddress(store);
  await followLanguage(store);
  // Not at once, since an effect may give a command while the page is being drawn.
  store.subscribe(() => queueMicrotask(() => draw(store)));
  // Any command makes storage look whether another tab has taken over.
  const check = () => store.commands.play({ kind: document.hidden ? "hide" : "tick" });
  addEventListener("storage", ({ key }) => key === ownerKey && check());
  document.addEventListener("visibilitychange", check);
  addEventListener("pagehide", () => store.commands.play({ kind: "hide" }));
  addEventListener("hashchange", () => void followAddress(store));
  check();
  // A page without HTTPS has no service worker, and cannot work offline.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("./service-worker.js").catch(() => undefined);
}

document.querySelector(".from-disk")?.remove();
judgeTaps();
void run();
