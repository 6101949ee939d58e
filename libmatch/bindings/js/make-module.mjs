// Turns Emscripten's glue, in place, into one ES module that holds its WebAssembly.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const path = argv[2];
const glue = readFileSync(path, "utf8");
const wasm = readFileSync(path.replace(/js$/, "wasm"));
// A failure below must not leave a file that looks built.
rmSync(path);

// webpack's minifier inlines the two pop()s of embind's runDestructors in the wrong order. One splice
// leaves it nothing to reorder. tests/clients/ runs webpack, to show whether this is still needed.
const twoPops = "var ptr=destructors.pop();var del=destructors.pop();";
if (!glue.includes(twoPops)) throw new Error("This Emscripten writes runDestructors differently.");
const mended = glue.replace(twoPops, "var[del,ptr]=destructors.splice(-2);");

// Base64 hides repeats from gzip, which makes the download a quarter larger. Here a byte is always
// the same ASCII text: one of 88 characters from "#", after "{" or "|" if it is 88 or 176 more.
const text = Array.from(
  wasm,
  (byte) => ["", "{", "|"][Math.floor(byte / 88)] + String.fromCharCode(35 + (byte % 88)),
).join("");

function decode(text, length) {
  const bytes = new Uint8Array(length);
  for (let from = 0, to = 0; to < length; to++) {
    const code = text.charCodeAt(from++);
    bytes[to] = (code > 122 ? (code - 122) * 88 + text.charCodeAt(from++) : code) - 35;
  }
  return bytes;
}

const binary = `(${decode})(${JSON.stringify(text)},${wasm.length})`;
writeFileSync(path, `var Module={wasmBinary:${binary}};${mended}\nexport default Module;\n`);
