// Serves the built site on loopback and drives it with the machine's Chromium.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, beforeEach } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { host, launchOptions } from "../../wasm/js/test/chromium.mjs";
import { ROOT } from "../../wasm/js/test/support.mjs";

export const SITE = join(ROOT, "dist/site");
/** Only a failing test waits this long. A busy machine needs it. */
export const PATIENCE_MS = 60_000;
const BASE = "/mnemograph/";

/** Serves a folder under a sub-path, as a project's GitHub Pages site is. */
export async function serve(folder = SITE) {
  const { origin, close } = await host(async (path) =>
    path.startsWith(BASE) ? readFile(join(folder, path.slice(BASE.length) || "index.html")) : undefined,
  );
  return { url: origin + BASE, close };
}

/**
 * Runs the site and a browser for a file's tests. `visit(options)` opens the site in a fresh profile with Playwright's
 * context options; `problems` collects the page's errors, policy violations and requests to other origins.
 */
export async function startSite() {
  const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
  after(() => Promise.all([browser.close(), server.close()]));
  async function visit({ url = server.url, ...options } = {}) {
    const context = await browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const problems = [];
    context.on("weberror", (event) => problems.push(event.error().message));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") problems.push(`requested ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(url);
    return { context, page, problems };
  }
  return { url: server.url, visit };
}

/**
 * Gives each of a file's tests a page in a profile of its own, by calling `prepare`, and fails one that had problems.
 * A test that has changed nothing may end by calling the result, which hands its page on to the next.
 */
export async function pageForEachTest(prepare, options) {
  const site = await startSite();
  let [visit, handedOn] = [undefined, false];
  beforeEach(async () => {
    if (!handedOn) {
      visit = await site.visit(options);
      await visit.page.locator(".welcome").waitFor();
      await prepare(visit.page);
    }
    handedOn = false;
  });
  afterEach(async () => {
    if (!handedOn) await visit.context.close();
    assert.deepEqual(visit.problems.splice(0), []);
  });
  return () => {
    handedOn = true;
  };
}

/** Gives all of a file's tests one page, which is quicker where none of them spoils it for the next. */
export async function sharedPage(prepare) {
  const { page, problems } = await (await startSite()).visit();
  await page.locator(".welcome").waitFor();
  await prepare(page);
  afterEach(() => assert.deepEqual(problems.splice(0), []));
  return page;
}

export async function assertAccessible(page, where) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    where,
  );
}
