import assert from "node:assert/strict";
import { test } from "node:test";
import { expected } from "./app/whole-game.js";
import { runInNewContext } from "node:vm";
import { open, run, textOf, withPage } from "./tools.js";

test("esbuild's minified bundle plays a whole game", async (t) => {
  run(
    "esbuild",
    "app/main.js",
    "--bundle",
    "--minify",
    "--log-level=error",
    "--outdir=out/esbuild",
  );
  assert.equal(await textOf(await open(t, withPage("out/esbuild"))), expected);
});

test("a runtime that forbids compiling WebAssembly cannot import it, as the manual says", () => {
  const bundle = run("esbuild", "app/main.js", "--bundle");
  const sandbox = { atob, console: { log() {}, warn() {}, error() {} }, document: {} };
  const options = { contextCodeGeneration: { wasm: false } };
  assert.throws(() => runInNewContext(bundle, sandbox, options), /disallowed by embedder/);
});
