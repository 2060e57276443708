// A real browser with a page that can import the built package.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { OPTIMISE_LATE, ROOT, scratch } from "./support.mjs";

const TYPES = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** How to start the machine's own Chromium. */
export function launchOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM to its path");
  return {
    executablePath,
    args: ["--disable-quic", `--js-flags=${OPTIMISE_LATE}`, `--disable-features=${unwanted()}`],
  };
}

/**
 * Each window would load its address bar's pop-ups as pages, which is a third of a short test's work.
 * Chromium takes only its last list of features, so this one must repeat Playwright's.
 */
function unwanted() {
  const playwright = readFileSync(join(ROOT, "node_modules/playwright-core/lib/coreBundle.js"), "utf8");
  const [, list] = playwright.match(/disabledFeatures = \[(.*?)\n\s*\]/s);
  const theirs = [...list.matchAll(/^\s*"(\w+)"/gm)].map(([, name]) => name);
  return [...theirs, "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"].join();
}

/** Serves on the loopback address whatever `read` gives for a path. The rest is not found. */
export async function host(read) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const body = await read(pathname).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(pathname)] ?? "text/html" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Serves a folder, with an empty page at "/". */
export async function serve(folder = ROOT) {
  return (await host(async (path) => (path === "/" ? "<!doctype html>" : readFile(join(folder, path))))).origin;
}

/** Starts a browser with a profile on disk, since a private window keeps IndexedDB in memory. */
export function launch(profile = scratch()) {
  return chromium.launchPersistentContext(profile, launchOptions());
}

/** Opens a tab in which the package is `mnemograph`. */
export async function openTab(browser, origin) {
  const page = await browser.newPage();
  await page.goto(origin);
  await page.evaluate(async () => {
    globalThis.mnemograph = await import("/dist/package/browser.js");
  });
  return page;
}
