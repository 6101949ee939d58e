import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { projectPath } from "../../libmatch/bindings/js/games";

/** Whether a visit makes the built worker delete another release's cache. */
async function deletesOnVisit(next: object): Promise<boolean> {
  const scope = "https://example.test/";
  const listeners = new Map<string, (event: object) => void>();
  const work: unknown[] = [];
  let deleted = false;
  const never = () => Promise.reject(new Error("Offline"));
  runInNewContext(readFileSync(projectPath("build/web/service-worker.js"), "utf8"), {
    self: { registration: { scope, ...next }, addEventListener: listeners.set.bind(listeners) },
    caches: {
      keys: () => Promise.resolve([`libmatch-next-${scope}`]),
      delete: () => (deleted = true),
      open: never,
      match: never,
    },
  });
  const wait = (promise: unknown) => work.push(promise);
  listeners.get("fetch")?.({ request: { url: scope }, respondWith: wait, waitUntil: wait });
  await Promise.allSettled(work);
  return deleted;
}

test("a visit spares the cache of a release that is installing or waiting", async () => {
  const states = [{}, { installing: {} }, { waiting: {} }];
  expect(await Promise.all(states.map(deletesOnVisit))).toEqual([true, false, false]);
});
