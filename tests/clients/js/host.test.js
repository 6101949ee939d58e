// docs/examples/host.mjs, with real clients. The run script copies it here.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "libmatch";
import { WebSocket } from "ws";

const within = { timeout: 60_000 };

function newSave(t) {
  const folder = mkdtempSync(join(tmpdir(), "libmatch-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return join(folder, "save");
}

const load = (save) => Game.load(readFileSync(save, "utf8"));

/** A host whose game runs so many milliseconds to the second. */
async function startHost(t, save, second) {
  const options = { env: { ...process.env, SECOND_MS: second }, stdio: ["ignore", "pipe", 2] };
  const host = spawn(process.execPath, ["host.mjs", save, "0"], options);
  t.after(() => host.kill("SIGKILL"));
  const address = String((await once(host.stdout, "data"))[0]).trim();
  return {
    connect: (key) => connect(t, address, key),
    kill: () => host.kill("SIGKILL") && once(host, "exit"),
  };
}

function connect(t, address, key) {
  const socket = new WebSocket(key ? `${address}/?key=${key}` : address);
  t.after(() => socket.terminate());
  const messages = on(socket, "message");
  /** The next message that passes, having checked that none gives away a card that is hidden. */
  async function next(wanted = () => true) {
    for (;;) {
      const message = JSON.parse((await messages.next()).value[0]);
      const { view, events = [], words = {} } = message;
      const shown = [...(view?.cards ?? []), ...events.flatMap((event) => event.cards)];
      const slots = shown.filter((card) => card.face !== null).map((card) => String(card.slot));
      assert.deepEqual(new Set(Object.keys(words)), new Set(slots));
      if (wanted(message)) return message;
    }
  }
  const send = (action) =>
    socket.send(typeof action === "string" ? action : JSON.stringify(action));
  const refusal = async (action) => (send(action), (await next((each) => each.error)).error);
  return { socket, next, send, refusal };
}

const pick = (slot) => ({ kind: "pick", slots: [slot] });
const has = (kind) => (message) => message.events?.some((event) => event.kind === kind);

/** The clients in seats 0 and 1. Play has begun once the second has joined. */
async function seatTwo(host) {
  const first = host.connect("ada");
  assert.deepEqual(await first.next(), { seat: 0, waiting: true });
  return [first, host.connect("bob")];
}

test(
  "nobody sees the preview until both players can, and a key may hold a ?",
  within,
  async (t) => {
    const host = await startHost(t, newSave(t), 1e6);
    const watcher = host.connect();
    assert.deepEqual(await watcher.next(), { seat: null, waiting: true });
    const first = host.connect("ab?1");
    await first.next();
    assert.match(await first.refusal(pick(0)), /not begun/);
    const second = host.connect("ab?2");
    const firsts = await Promise.all([first.next(), second.next(), watcher.next()]);
    assert.deepEqual(
      firsts.map(({ seat, view }) => [seat, view.previewing, view.now]),
      [0, 1, null].map((seat) => [seat, true, 0]),
    );
  },
);

test("a player who comes back restarts a clock that waits for the other", within, async (t) => {
  const host = await startHost(t, newSave(t), 20);
  const [, bob] = await seatTwo(host);
  await bob.next(({ view }) => view.players[1].timeouts === 1);
  const back = host.connect("bob");
  await back.next(has("clock-restarted"));
  const { view } = await back.next(has("turn-timed-out"));
  assert.equal(view.players[0].timeouts, 2);
});

test(
  "nonsense, put-away and a watcher's move are refused, and change nothing",
  within,
  async (t) => {
    const save = newSave(t);
    const host = await startHost(t, save, 1e6);
    const [player] = await seatTwo(host);
    const watcher = host.connect();
    assert.equal((await watcher.next()).seat, null);
    assert.match(await player.refusal({ kind: "put-away" }), /still showing/);
    assert.match(await watcher.refusal({ kind: "resign" }), /watching/);
    assert.ok(await player.refusal({ kind: "grant", lives: 5 }));
    assert.ok(await player.refusal({ kind: "glimpse", length: { kind: "timed", duration: 900 } }));
    for (const nonsense of ["", "{", "null", "7", "[]", { kind: "fly" }, pick(-1), pick("0")]) {
      assert.ok(await player.refusal(nonsense));
    }
    player.send("x".repeat(5000));
    await once(player.socket, "close");
    const back = await host.connect("ada").next();
    assert.deepEqual([back.seat, back.view.previewing, load(save).moves()], [0, true, []]);
    assert.equal(load(save).board().seed, null);
    assert.equal(statSync(save).mode & 0o777, 0o600);
  },
);

test("a turn times out, and a bot plays the empty seat", within, async (t) => {
  const player = (await startHost(t, newSave(t), 20)).connect("ada");
  assert.equal((await player.next(has("turn-timed-out"))).view.players[0].timeouts, 1);
  const { events } = await player.next(has("shown"));
  assert.equal(events[0].player, 1);
});

test("two play on after a kill, and a late watcher sees who matched what", within, async (t) => {
  const save = newSave(t);
  let host = await startHost(t, save, 500);
  let [ada, bob] = await seatTwo(host);
  const preview = await ada.next();
  assert.equal((await host.connect("eve").next()).seat, null);
  const order = preview.view.cards.toSorted((a, b) => a.face - b.face).map((card) => card.slot);
  await ada.next(has("preview-ended"));
  assert.match(await bob.refusal({ ...pick(0), player: 0 }), /another player's turn/);
  for (const slot of order.slice(0, 3)) {
    ada.send(pick(slot));
    await ada.next(has("shown"));
  }

  await host.kill();
  host = await startHost(t, save, 500);
  bob = host.connect("bob");
  assert.equal((await bob.next()).seat, 1);
  ada = host.connect("ada");
  assert.deepEqual(
    (await ada.next()).view.turned.map((card) => card.slot),
    [order[2]],
  );
  const late = await host.connect().next();
  assert.deepEqual(
    order.slice(0, 3).map((slot) => late.view.cards[slot].matchedBy),
    [0, 0, null],
  );
  assert.deepEqual(new Set([late.words[order[0]], late.words[order[1]]]), new Set(["cat", "chat"]));
  for (const slot of order.slice(3)) ada.send(pick(slot));
  const { view, words } = await ada.next(has("ended"));
  assert.deepEqual([view.ending, view.players[0].matches, words], ["won", 6, preview.words]);
});
