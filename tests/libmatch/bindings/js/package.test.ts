// The tarball, installed outside the checkout.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { version } from "libmatch";
import { afterAll, beforeAll, expect, test } from "vitest";
import { projectFile, projectPath } from "./games";
import { outputOf } from "./programs";

const folder = mkdtempSync(join(tmpdir(), "libmatch-"));
const run = (program: string, ...given: string[]) => outputOf(program, given, { cwd: folder });
const tool = (name: string) => projectPath(`apps/web/node_modules/.bin/${name}`);
const write = (name: string, text: string) => {
  writeFileSync(join(folder, name), text);
};

beforeAll(async () => {
  write("package.json", '{ "type": "module" }');
  const tarball = projectPath(`build/js/libmatch-${version}.tgz`);
  await run("npm", "install", "--offline", "--no-audit", tarball);
});
afterAll(() => {
  rmSync(folder, { recursive: true });
});

test("its WebAssembly and glue are under 128 KB gzipped", () => {
  const module = readFileSync(join(folder, "node_modules/libmatch/dist/native.js"));
  expect(gzipSync(module).length).toBeLessThan(128_000);
});

const examples = ["docs/javascript.md", "README.md"].flatMap((page) =>
  [...projectFile(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code = ""]) => code),
);

test("every example in the manual prints what its comments say", async () => {
  expect(examples.length).toBeGreaterThan(5);
  for (const code of examples) {
    write("example.js", code);
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map((line) => line[1]);
    expect(await run("node", "example.js"), code).toBe(promised.join(""));
  }
});

test("the example of fitting prints what its twin in C does", async () => {
  write("fit.mjs", projectFile("docs/examples/fit.mjs"));
  expect(await run("node", "fit.mjs")).toBe(projectFile("tests/clients/c/fit.out"));
});

test("its declarations serve a strict project, and catch a seed that is no bigint", async () => {
  write(
    "typed.ts",
    `import { deal, Game, type View } from "libmatch";
     export const view: View = Game.start({ rows: 2, columns: 2, seed: 1n }).view();
     Game.start({ rows: 2, columns: 2 });
     // @ts-expect-error
     Game.start({ rows: 2, columns: 2, seed: 1 });
     // @ts-expect-error
     deal(16, 42);`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"];
  expect(await run(tool("tsc"), ...options, "typed.ts")).toBe("");
});
