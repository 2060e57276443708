// The main journey in each engine, from the one file on a disk and from the site.
// Its steps run inside the page, since the three drivers have nothing else in common.
import assert from "node:assert/strict";
import { copyFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually } from "../../../wasm/edge/test/workerd.mjs";
import { scratch } from "../../../wasm/js/test/support.mjs";
import { SITE, serve } from "../harness.mjs";
import { MANUSCRIPT } from "../writer.mjs";
import * as browsers from "./drivers.mjs";

const PATIENCE_MS = 180_000;

function writerAt(browser) {
  const soon = (check) => eventually(check, PATIENCE_MS);
  const step = (fn, argument) =>
    soon(async () =>
      assert(await browser.run(fn, argument), `${argument}: ${await browser.run(() => document.body.textContent)}`),
    );
  return {
    sees: (pattern) => soon(async () => assert.match(await browser.run(() => document.body.textContent), pattern)),
    presses: (name) =>
      step((name) => {
        const within = document.querySelector("dialog[open]") ?? document;
        const named = (one) => (one.getAttribute("aria-label") ?? one.textContent).trim().startsWith(name);
        const found = [...within.querySelectorAll("button:enabled, a[href]")].find(named);
        found?.click();
        return !!found;
      }, name),
    chooses: (name, text) =>
      step(
        ([name, text]) => {
          const [input, transfer] = [document.querySelector("main input[type=file]"), new DataTransfer()];
          transfer.items.add(new File([text], name));
          return !!input && Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
        },
        [name, text],
      ),
    /** The text of the file that pressing this downloads, or the address of a picture. */
    async downloads(name) {
      await browser.run(() => {
        const [create, blobs] = [URL.createObjectURL, []];
        URL.createObjectURL = (blob) => create(blobs[blobs.push(blob) - 1]);
        window.downloaded = undefined;
        HTMLAnchorElement.prototype.click = function () {
          // A real download would wait on a dialog.
          if (this.download) window.downloaded = blobs.at(-1)?.text() ?? this.href;
          else HTMLElement.prototype.click.call(this);
        };
      });
      await this.presses(name);
      await step(() => !!window.downloaded);
      return browser.run(() => window.downloaded);
    },
  };
}

async function journey(browser, url) {
  const she = writerAt(browser);
  await browser.visit(url);
  await she.chooses("Salt.txt", MANUSCRIPT);
  await she.sees(/3 new/);
  await she.presses("Add to the book");
  await she.sees(/Cast review/);
  await she.presses("Query");
  await she.presses("Maren Holt");
  await she.sees(/Tobin Holt.*grey|grey.*Tobin Holt|green/s);
  await she.sees(/Dialogue.*The wall will hold/s);
  for (const [tab, drawn] of [
    ["Family", /The family of Maren Holt/],
    ["Map", /Holt family/],
  ]) {
    await she.presses(tab);
    await she.sees(drawn);
    assert.match(await she.downloads("Save as a picture"), /^data:image\/png;base64,.{5000}/);
  }
  await she.presses("Timeline");
  await she.sees(/9 May 1902/);
  await she.presses("Check");
  await she.sees(/Trait changes.*grey eyes/s);
  await she.presses("Ingest");
  await she.chooses("Salt.txt", MANUSCRIPT.replace("green eyes", "grey eyes"));
  await she.sees(/1 replaced · 2 unchanged/);
  await she.presses("Add to the book");
  await she.sees(/Cast review/);
  await browser.visit("about:blank");
  await browser.visit(`${url}#/read?at=3`);
  await she.sees(/Maren's grey eyes did not leave/);
  await she.presses("Undo");
  await she.sees(/Maren's green eyes did not leave/);
  await she.presses("Ingest");
  return she;
}

for (const [name, launch] of Object.entries(browsers)) {
  test(`${name} runs the one file and the site`, async (t) => {
    const [browser, server] = await Promise.all([launch(scratch()), serve()]);
    t.after(() => Promise.all([browser.close(), server.close()]));
    await journey(browser, server.url);

    const [here, there] = [join(scratch(), "mnemograph.html"), join(scratch(), "moved.html")];
    copyFileSync(join(SITE, "mnemograph.html"), here);
    const she = await journey(browser, pathToFileURL(here).href);
    if (name === "Firefox") await she.sees(/Download a backup before you move or rename it/);
    const backup = await she.downloads("Never backed up");

    renameSync(here, there);
    await browser.visit(pathToFileURL(there).href);
    if (name === "Firefox") {
      await she.sees(/put the file back as it was, or open your backup/);
      await she.chooses("Salt.json", backup);
      await she.sees(/This is a backup of “Salt”/);
      await she.presses("Import");
    }
    await she.sees(/Chapter 3: Flood/);
  });
}
