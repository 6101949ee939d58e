// A new context of Node 20 has no Symbol.dispose, like Safari.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import ts from "typescript";

const source = `
  import { Game } from "libmatch";
  let kept;
  {
    using game = Game.start({ rows: 2, columns: 2, seed: 1n });
    kept = game;
  }
  globalThis.game = kept;`;

const compilers = {
  esbuild: source,
  tsc: ts.transpile(source, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext }),
};

for (const [name, contents] of Object.entries(compilers)) {
  test(`a using that ${name} compiled frees its game where there is no Symbol.dispose`, (t) => {
    if (runInNewContext("Symbol.dispose")) return t.skip("this Node has the symbol everywhere");
    const stdin = { contents, resolveDir: "." };
    const { outputFiles } = buildSync({ stdin, bundle: true, target: "es2022", write: false });
    const sandbox = { atob, console };
    runInNewContext(outputFiles[0].text, sandbox);
    assert.throws(() => sandbox.game.view(), /freed/);
    assert.equal("undefined" in sandbox.game, false);
  });
}
