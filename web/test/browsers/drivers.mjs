// Three browsers behind the little that a journey needs. Each takes the folder of its profile, and gives
// `visit(url)`, `run(fn, argument)`, which awaits a function in the page, and `close()`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { eventually } from "../../../wasm/edge/test/workerd.mjs";
import { launchOptions } from "../../../wasm/js/test/chromium.mjs";

const PATIENCE_MS = 240_000;

const driving = (browser, page) => ({
  visit: (url) => page.goto(url, { timeout: PATIENCE_MS }),
  run: (fn, argument) => page.evaluate(fn, argument),
  close: () => browser.close(),
});

export async function Chromium(profile) {
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions(), locale: "en-US" });
  return driving(browser, await browser.newPage());
}

export async function Firefox(profile) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    userDataDir: profile,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
    // Puppeteer lets all local files share one origin, which a writer's Firefox does not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  return driving(browser, await browser.newPage());
}

/** WebKitGTK has no headless mode, and speaks only classic WebDriver. */
export async function WebKit(profile) {
  const port = await freePort();
  const env = { ...process.env, HOME: profile, LANG: "en_US.UTF-8" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually(() => send("/status", undefined, "GET"), PATIENCE_MS);
    const { sessionId } = await send("/session", {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    const session = `/session/${sessionId}`;
    return {
      visit: (url) => send(`${session}/url`, { url }),
      run: (fn, argument) =>
        send(`${session}/execute/sync`, { script: `return (${fn})(arguments[0])`, args: [argument ?? null] }),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
