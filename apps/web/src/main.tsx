// Connects a session to the page: its clocks, its stores, and the one timer that waits.
import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import { render } from "preact";
import type { Platform } from "./session/platform";
import { Session } from "./session/session";
import { App } from "./ui/app";
import { ignoreStrayInput } from "./ui/stray-taps";
import { fetchDeckTools } from "./ui/use-deck-tools";
import "./styles/index.css";

let store: UseStore | undefined;
const decks = () => (store ??= createStore("libmatch", "decks"));

const platform: Platform = {
  now: () => performance.now(),
  date: () => new Date(),
  randomSeed: () => new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0),
  tabStorage: () => sessionStorage,
  sharedStorage: () => localStorage,
  database: {
    entries: () => entries(decks()),
    get: (key) => get(key, decks()),
    set: (key, text) => set(key, text, decks()),
    del: (key) => del(key, decks()),
  },
};

/** Takes the link out of the address, so that a reload resumes the game and does not deal it anew. */
function takeFragment(): string {
  const { hash, pathname, search } = location;
  if (hash) history.replaceState(null, "", pathname + search);
  return hash;
}

/** Keeps the site for use without a network. A page without HTTPS cannot. */
async function goOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  // A new release is about to replace this one's files, so this page takes the rest of its own now.
  registration.addEventListener("updatefound", () => {
    if (registration.active) fetchDeckTools().catch(() => undefined);
  });
}

function run(session: Session): void {
  let timer: number | undefined;
  session.onChange = () => {
    clearTimeout(timer);
    // With no game running, a tick is still due when the day changes.
    const toMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    const wait = session.nextTick === null ? toMidnight : session.nextTick - platform.now();
    timer = window.setTimeout(() => session.send({ kind: "tick" }), Math.max(1, Math.ceil(wait)));
    document.documentElement.dataset.theme = session.theme ?? "system";
    render(<App session={session} />, document.body);
  };
  const hide = () => {
    if (session.scene.begun) session.send({ kind: "hide" });
  };
  // Not while the editor is open, whose deck is judged against other tabs' when it is saved.
  const refresh = () => {
    if (!document.querySelector(".pairs")) void session.refresh();
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : refresh()));
  addEventListener("pagehide", hide);
  addEventListener("focus", refresh);
  addEventListener("hashchange", () => void session.follow(takeFragment()));
  session.onChange();
  if (document.hidden) hide();
  goOffline().catch(() => undefined);
}

document.querySelector(".from-disk")?.remove();
ignoreStrayInput();
void Session.open(platform, takeFragment()).then(run);
