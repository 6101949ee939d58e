import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "libmatch";
import { computed, reactive } from "vue";
import { open, run, textOf, withPage } from "./tools.js";

test("a component with a game in a ref draws each move", async (t) => {
  run("esbuild", "main=app/counter.js", "--bundle", "--log-level=error", "--outdir=out/vue");
  const page = await open(t, withPage("out/vue"));
  assert.equal(await textOf(page), "0 found");
  await page.click("button", { count: 2 });
  assert.equal(await textOf(page), "1 found");
});

test("a game in a reactive store follows time and notes, saves and is freed", () => {
  const rules = { timeLimit: { kind: "fixed", duration: 1000 } };
  const store = reactive({ game: Game.start({ rows: 2, columns: 2 }, rules) });
  const ending = computed(() => store.game.view().ending);
  assert.equal(ending.value, null);
  store.game.advance(1000);
  assert.equal(ending.value, "timed-out");
  store.game.notes.set("name", "Ada");
  assert.equal(Game.load(store.game.save()).notes.get("name"), "Ada");
  store.game.free();
  assert.throws(() => store.game.view(), /freed/);
});
