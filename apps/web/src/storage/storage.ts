// Takes over from any other tab, reads the state, and from then on writes whatever changes in it.
import * as v from "valibot";
import { type Deck, picturesIn } from "../decks/deck";
import { memoized } from "../game/memoized";
import { type Round, savedRoundSchema } from "../game/round";
import { playersOf } from "../state/queries";
import { type Household, newId, type Player, type State, type StorageFault } from "../state/state";
import { createStore, firstState, type Store, type World } from "../state/store";
import { Area, type Changes, faultOf, wrap } from "./area";
import { mapOwnFaces, Pictures } from "./pictures";
import { folderOf, readStored } from "./read";

export interface Device extends World {
  /** Functions, since merely reading `localStorage` can throw. */
  local: () => Storage;
  session: () => Storage;
  readDatabase: () => Promise<[unknown, unknown][]>;
  /** Makes all of the changes or none, after those of earlier calls. */
  writeDatabase: (changes: Changes) => Promise<void>;
}

const prefix = "libmatch/";
/** Holds the id of the tab that plays. */
export const ownerKey = `${prefix}owner`;

function attempt<T>(use: () => T): { value?: T; fault?: StorageFault } {
  try {
    return { value: use() };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

function readArea(open: () => Storage): Area {
  const keys = attempt(() => Array.from(open(), (_, index) => open().key(index) ?? "")).value ?? [];
  const ours = keys.filter((key) => key.startsWith(prefix));
  return new Area(
    new Map(ours.map((key) => [key.slice(prefix.length), open().getItem(key) ?? ""])),
  );
}

/** Deletes first, to make room. What fails stays pending, and is tried again the next time. */
function writeArea(area: Area, open: () => Storage): StorageFault | null {
  let failure = null;
  for (const [key, text] of [...area.pending].sort(
    ([, a], [, b]) => (a?.length ?? 0) - (b?.length ?? 0),
  )) {
    const { fault } = attempt(() =>
      text === null ? open().removeItem(prefix + key) : open().setItem(prefix + key, text),
    );
    if (!fault) area.pending.delete(key);
    // A deck that is too large to be kept here is still on its way to the database.
    else if (!key.startsWith("unsaved/")) failure = fault;
  }
  return failure;
}

/** The parts of the state that are stored as they are, each under its own name. */
const sharedParts = ["theme", "language", "speech", "guest"] as const;
const ownParts = [
  "profile",
  "settings",
  "missTime",
  "seen",
  "tested",
  "stars",
  "practice",
  "evidence",
] as const;

/** What each of the browser's stores should hold for a state. */
function encoder(pictures: Pictures, keptPictures: string[]) {
  const textOf = memoized<object, string>(wrap);
  const deckText = memoized((deck: Deck) => wrap({ ...deck, faces: pictures.pack(deck.faces) }));
  const roundText = memoized((round: Round) =>
    wrap(v.parse(savedRoundSchema, { ...round, deal: mapOwnFaces(round.deal, pictures.pack) })),
  );
  const picturesOf = memoized(picturesIn);
  const whole = (key: string, value: object | string | boolean | null) =>
    value ? [[key, typeof value === "object" ? textOf(value) : wrap(value)] as const] : [];
  const within = (name: string, values: Record<string, object>) =>
    Object.entries(values).flatMap(([key, value]) => whole(`${name}/${key}`, value));
  const entriesOf = memoized((player: Player) =>
    [
      ...player.games.map((round) => [`game/${round.id}`, roundText(round)] as const),
      ...whole("table", player.table),
      ...ownParts.flatMap((key) => whole(key, player[key])),
      ...within("best", player.bests),
      ...within("daily", player.dailies),
    ].map(([key, text]) => [folderOf(player.profile) + key, text] as const),
  );

  return (state: Household) => {
    const { decks, editing } = state;
    const players = playersOf(state);
    const games = players.flatMap((player) => player.games);
    const cards = [...decks, ...games.flatMap(({ deal }) => deal.own ?? [])];
    const used = [...keptPictures, ...cards.flatMap(({ faces }) => picturesOf(faces))];
    return {
      local: [
        ...players.flatMap(entriesOf),
        ["playing", wrap(state.profile.number)] as const,
        ...sharedParts.flatMap((key) => whole(key, state[key])),
      ],
      session: editing ? [["editing", wrap([editing])] as const] : [],
      database: [
        ...used.map((picture) => pictures.entryOf(picture)),
        ...decks.map((deck) => [`deck/${deck.id}`, deckText(deck)] as const),
      ],
    };
  };
}

/** Makes this tab the one that plays. Gives a function that says whether it still is. */
function claimOwnership({ local, moment }: Device): () => boolean {
  // All are of one length, so that even a full store has room to replace one.
  const tab = newId(moment()).padStart(13, "0");
  const claim = () => attempt(() => local().setItem(ownerKey, tab));
  claim();
  return () => {
    const owner = attempt(() => local().getItem(ownerKey)).value;
    if (!owner) claim();
    return !owner || owner === tab;
  };
}

/** `returning` is whether the page was open in this tab a moment ago, as before a reload. */
export async function openStore(device: Device, returning: boolean): Promise<Store> {
  const isOwner = claimOwnership(device);
  const entries = await device.readDatabase().catch(() => null);
  const database = new Area(new Map(entries?.map(([key, text]) => [String(key), String(text)])));
  if (!entries) database.faults.add("blocked");
  const [local, session] = [readArea(device.local), readArea(device.session)];
  const pictures = new Pictures(database);
  const moment = device.moment();
  const stored = readStored({ local, session, database }, pictures, newId(moment));
  const store = createStore(firstState(stored, moment, returning), device);
  // A value that could not be read may use any of the pictures.
  const encode = encoder(pictures, stored.faults.length > 0 ? [...pictures.found.values()] : []);

  function report(part: keyof State["unsaved"], fault: StorageFault | null): void {
    if (store.state.unsaved[part] !== fault) store.commands.reportWrite(part, fault);
  }

  async function writeDatabase(): Promise<void> {
    const changes = new Map(database.pending);
    const fault = await device.writeDatabase(changes).then(() => null, faultOf);
    for (const [key, text] of changes)
      if (!fault && database.pending.get(key) === text) database.pending.delete(key);
    report("decks", fault);
    write();
  }

  function write(): void {
    if (store.state.elsewhere || !isOwner()) {
      store.commands.yieldToOtherTab();
      return;
    }
    const values = encode(store.state);
    if (database.stage(values.database)) void writeDatabase();
    // The database is too slow for a reload, so a deck is here too until it has arrived there.
    const unsaved = [...database.pending].flatMap(([key, text]) =>
      key.startsWith("deck/")
        ? [[key.replace("deck", "unsaved"), text ?? wrap(null)] as const]
        : [],
    );
    local.stage([...values.local, ...unsaved]);
    const fault = writeArea(local, device.local);
    session.stage(values.session);
    // An earlier release's game must not leave the tab until it is safe in the other store.
    if (!fault) writeArea(session, device.session);
    report("games", fault);
  }

  store.subscribe(write);
  return store;
}
