// WebKitGTK, by plain WebDriver. It needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { tour } from "./tour.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the browser game plays, and is painted, in WebKit", async (t) => {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  let session = "";
  t.after(async () => {
    if (session) await call(session, undefined, "DELETE");
    driver.kill();
  });
  for (let tries = 0; tries < 100 && !(await call("/status").catch(() => null)); ++tries)
    await wait(100);
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  session = `/session/${sessionId}`;
  t.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  await call(`${session}/window/rect`, { width: 480, height: 760 });

  const act = (source) => call(`${session}/actions`, { actions: [source] });
  const evaluate = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  await tour(t, "webkit", {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate,
    click: (x, y) =>
      act({
        type: "pointer",
        id: "mouse",
        actions: [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    // As a paste, since the display's keyboard lacks most letters.
    type: (text) => evaluate((words) => document.execCommand("insertText", false, words), text),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
  });
});
