// An online game for two: `npm install ws`, and then `node host.mjs SAVE [PORT]`.
//
// A client connects with ?key=SECRET to take a seat or come back to it, and without one to watch.
// It gets { seat, waiting } until play begins, which is when both players are here or one has waited
// 10 seconds. A bot then takes an empty seat. From there on a client sends actions as JSON, and gets
// { seat, view, events, words } or { error }.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Game } from "libmatch";
import { WebSocketServer } from "ws";

const [savePath = "host.save", port = "8080"] = process.argv.slice(2);
const second = Number(process.env.SECOND_MS ?? 1000); // less, for a faster game
const pairs = ["cat chat", "dog chien", "hen poule", "fox renard", "bee abeille", "owl hibou"];
const seats = [0, 1];

function newGame() {
  const timed = (seconds) => ({ kind: "timed", duration: seconds * second });
  const rules = { players: 2, preview: timed(3), missReveal: timed(2), turnTime: 20 * second };
  const game = Game.start({ rows: 3, columns: 4 }, rules); // no seed, so nothing to work out
  game.notes.set("secret", randomBytes(8).readBigUInt64BE().toString());
  return game;
}

const game = existsSync(savePath) ? Game.load(readFileSync(savePath, "utf8")) : newGame();
const secret = BigInt(game.notes.get("secret"));
const copies = game.copies(secret);
const keyOf = (seat) => game.notes.get(`key ${seat}`);
const clients = new Map(); // each socket's seat, which is undefined for one that watches
let zero; // when the game's clock stood at 0; undefined until play begins, after a restart too
let timer;

const now = () => performance.now() - zero;

/** A card's word says which copy it is, so it goes only with a card that is being shown. */
function tell(socket, events) {
  const seat = clients.get(socket) ?? null;
  // A view would show the preview for as long as the wait lasts.
  if (zero === undefined) return socket.send(JSON.stringify({ seat, waiting: true }));
  const view = game.view();
  const words = {};
  for (const { slot, face } of [...view.cards, ...events.flatMap((event) => event.cards)]) {
    if (face !== null) words[slot] = pairs[face].split(" ")[copies[slot]];
  }
  socket.send(JSON.stringify({ seat, view, events, words }));
}

/** Saves first, so that no client is told of a move that a restart would take back. */
function publish(events) {
  rmSync(`${savePath}.new`, { force: true }); // A file that is left over would keep its own mode.
  writeFileSync(`${savePath}.new`, game.save(), { mode: 0o600 }); // It holds the board and the keys.
  renameSync(`${savePath}.new`, savePath);
  for (const socket of clients.keys()) tell(socket, events);

  clearTimeout(timer);
  const { phase, player, nextDeadline } = game.view();
  if (phase === "picking" && keyOf(player) === undefined) {
    timer = setTimeout(() => play(game.botAction("normal", secret), player), second);
  } else if (nextDeadline !== null) {
    timer = setTimeout(() => publish(game.advance(now())), nextDeadline - now());
  }
}

function play(action, seat) {
  if (seat === undefined) return "You are only watching.";
  if (zero === undefined) return "The game has not begun.";
  const { events, error } = game.applyFrom(seat, action, now());
  if (events.length > 0) publish(events);
  return error?.message;
}

function begin() {
  zero = performance.now() - game.view().now;
  publish([]);
}

/** A player is here, so an absent one must not keep the turn's clock waiting. */
const wake = (seat) => play({ kind: "restart-clock" }, seat);

function seatFor(key) {
  if (!key) return undefined;
  const unplayed = zero === undefined && game.view().now === 0; // A latecomer has missed the preview.
  const seat =
    seats.find((each) => keyOf(each) === key) ?? seats.find((each) => unplayed && !keyOf(each));
  if (seat !== undefined) game.notes.set(`key ${seat}`, key);
  return seat;
}

const server = new WebSocketServer({ host: "127.0.0.1", port: Number(port), maxPayload: 1000 });
server.on("listening", () => console.log(`ws://127.0.0.1:${server.address().port}`));
server.on("connection", (socket, request) => {
  const seat = seatFor(new URLSearchParams(request.url.replace(/^[^?]*/, "")).get("key"));
  clients.set(socket, seat);
  socket.on("error", () => socket.terminate());
  socket.on("close", () => clients.delete(socket));
  socket.on("message", (data) => {
    let error;
    try {
      error = play(JSON.parse(data), seat);
    } catch (thrown) {
      if (thrown.syscall) throw thrown; // A save that fails is not the client's fault.
      error = thrown.message;
    }
    if (error) socket.send(JSON.stringify({ error }));
    wake(seat);
  });
  if (zero !== undefined) {
    const events = game.advance(now());
    if (events.length > 0) publish(events);
    else tell(socket, []);
    wake(seat);
  } else if (seats.every((each) => [...clients.values()].includes(each))) {
    begin();
  } else {
    tell(socket, []);
    if (seat !== undefined) timer ??= setTimeout(begin, 10 * second);
  }
});
