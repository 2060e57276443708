// Offline use, the one-file page, two tabs, a full disk, backups and projects.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "mnemograph";
import { scratch } from "../../wasm/js/test/support.mjs";
import { SITE, serve, startSite } from "./harness.mjs";
import { button, choose, downloaded, goTo, soon, submitDialog, textFile } from "./writer.mjs";

const site = await startSite();

const named = (page, name) => button(page, `Project: ${name}`).waitFor();

async function rename(page, name, item = "Rename") {
  await choose(page, /^Project:/, item);
  await submitDialog(page, { Title: name });
  await named(page, name);
}

async function importFile(page, name, text) {
  await choose(page, "Export and import", "Import a file");
  await page.getByRole("dialog").getByLabel("File").setInputFiles(textFile(text, name));
  await button(page, "Import").click();
}

async function importCast(page, ...names) {
  await importFile(page, "cast.csv", ["name,type", ...names.map((name) => `${name},character`)].join("\n"));
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

const castOf = (file) => Object.keys(JSON.parse(file).entities).sort();

test("after one visit the site loads with no network, and an update waits to be accepted", async (t) => {
  const folder = scratch();
  cpSync(SITE, folder, { recursive: true });
  const server = await serve(folder);
  t.after(server.close);
  const { page, context } = await site.visit({ url: server.url });
  await rename(page, "Kept");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  // A new release: another index.html, and a service worker that lists its hash.
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const newer = html.replace("<body>", '<body data-release="2">');
  const worker = readFileSync(join(folder, "service-worker.js"), "utf8");
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      return new Promise((resolve) => {
        registration.onupdatefound = () => {
          registration.installing.onstatechange = ({ target }) => resolve(target.state);
        };
        registration.update();
      });
    });
  writeFileSync(
    join(folder, "service-worker.js"),
    worker.replace(hash(html), hash(newer)).replace(/"[0-9a-f]{12}"/, '"2"'),
  );
  assert.equal(await lookForUpdate(), "redundant", "half a release was installed");
  writeFileSync(join(folder, "index.html"), newer);
  assert.equal(await lookForUpdate(), "installed");
  await page.getByText("A new version of Mnemograph is ready.").waitFor();
  const other = await context.newPage();
  await other.goto(server.url);
  await named(other, "Kept");
  for (const tab of [other, page]) {
    assert.equal(await tab.locator("body").getAttribute("data-release"), null);
    await button(tab, "Reload").click();
    await tab.locator('body[data-release="2"]').waitFor();
  }
  await other.close();

  await server.close();
  await page.reload();
  await named(page, "Kept");
  await rename(page, "Written offline");
  await context.close();
});

test("the one-file page runs from the disk and keeps its work", async () => {
  const url = pathToFileURL(join(SITE, "../mnemograph.html")).href;
  const { page, context, problems } = await site.visit({ url });
  await importCast(page, "Ann", "Bob");
  await page.reload();
  await goTo(page, "#/query?name=Bob");
  await page.getByRole("heading", { name: "Bob" }).waitFor();
  assert.deepEqual(castOf(await downloaded(page, "Download a backup")), ["Ann", "Bob"]);
  assert.deepEqual(problems, []);
  await context.close();
});

test("two tabs stay in step, and projects stay apart", async () => {
  const { page, context, problems } = await site.visit();
  await rename(page, "First");
  const other = await context.newPage();
  await other.goto(site.url);
  await named(other, "First");
  await Promise.all([importCast(page, "Ann"), importCast(other, "Bob")]);
  await rename(other, "Shared");
  await named(page, "Shared");
  assert.deepEqual(castOf(await downloaded(page, "Download a backup")), ["Ann", "Bob"]);
  await other.close();

  await rename(page, "Second", "New project");
  assert.deepEqual(castOf(await downloaded(page, "Download a backup")), []);
  await choose(page, /^Project:/, "Delete project");
  await button(page, "Cancel").click();
  await named(page, "Second");
  await choose(page, /^Project:/, "Delete project");
  await button(page, "Delete").click();
  await named(page, "Shared");
  await button(page, "Export and import").click();
  await page
    .getByRole("menu")
    .getByText(/^Last backup:/)
    .waitFor();
  await page.keyboard.press("Escape");

  assert.deepEqual(await downloaded(page, "Download Mnemograph"), readFileSync(join(SITE, "../mnemograph.html")));
  assert.deepEqual(problems, []);
  await context.close();
});

test("a full disk shows a banner that offers what was saved", async () => {
  const { page, context } = await site.visit({ serviceWorkers: "block", url: "about:blank" });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 200_000 });
  await page.goto(site.url);
  await importCast(page, "Ann");
  const large = await open();
  const noise = Array.from({ length: 12_000 }, (_, i) => createHash("sha256").update(`${i}`).digest("base64"));
  await large.save({ user: noise.join(" ") });
  await importFile(page, "large.json", (await large.export()).text);
  await large.close();
  const banner = page.getByRole("alert").filter({ hasText: /Your last change was not saved.*storage is full/ });
  await banner.waitFor();
  await button(page, "Cancel").click();
  const [download] = await Promise.all([page.waitForEvent("download"), banner.getByRole("button").click()]);
  const rescued = readFileSync(await download.path(), "utf8");
  assert.deepEqual(castOf(rescued), ["Ann"]);
  assert(!rescued.includes(noise[0]));
  await context.close();
});

test("a chosen file is kept up to date", async () => {
  const { page, context } = await site.visit();
  // No test can click the system's picker, so it hands back a real file in the origin's own file system.
  await page.evaluate(() => {
    const file = async () => (await navigator.storage.getDirectory()).getFileHandle("book.json", { create: true });
    window.showSaveFilePicker = file;
    window.readLinked = async () => (await (await file()).getFile()).text();
  });
  await choose(page, "Export and import", "Keep a file up to date");
  await importCast(page, "Ann", "Bob");
  await soon(async () => assert.deepEqual(castOf(await page.evaluate(() => window.readLinked())), ["Ann", "Bob"]));
  await importCast(page, "Cy");
  await rename(page, "Another", "New project");
  assert.deepEqual(castOf(await page.evaluate(() => window.readLinked())), ["Ann", "Bob", "Cy"]);
  await context.close();
});

test("a first book asks for lasting storage, and says that it has no backup until it has", async () => {
  const { page, context } = await site.visit();
  await page.evaluate(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.asked = new Promise((resolve) => {
      navigator.storage.persist = () => persist().finally(resolve);
    });
  });
  await button(page, "Try a sample story").click();
  await page.locator(".cast-list").waitFor();
  await page.evaluate(() => window.asked);
  await goTo(page, "#/ingest");
  await Promise.all([page.waitForEvent("download"), button(page, "Never backed up").click()]);
  await button(page, /^Last backup/).waitFor();
  await context.close();
});

test("the policy stops scripts that the build did not ship", async () => {
  const { page, context } = await site.visit();
  const violated = await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.ran = true">');
    return new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective)),
    );
  });
  assert.match(violated, /^script-src/);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  await context.close();
});
