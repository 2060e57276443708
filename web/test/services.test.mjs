// The page with the two things that a writer may point it at: a model, and a Mnemograph endpoint.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KEY as ENDPOINT_KEY, startWorker } from "../../wasm/edge/test/workerd.mjs";
import { embedderServer } from "../../wasm/js/test/embedder-server.mjs";
import { BOOK, hangs, KEY, modelServer, status } from "../../wasm/js/test/model-server.mjs";
import { startSite } from "./harness.mjs";
import {
  addToBook,
  button,
  choose,
  downloaded,
  dropFile,
  goTo,
  openView,
  soon,
  submitDialog,
  textFile,
} from "./writer.mjs";

const site = await startSite();

async function visitWithBook(options) {
  const visit = await site.visit(options);
  await button(visit.page, "Try a sample story").waitFor();
  await dropFile(visit.page, textFile(BOOK, "Harbour.txt"));
  await addToBook(visit.page);
  return visit;
}

test("a model reads only after the page has said what goes where, and a reply can be pasted", async (t) => {
  const { page, context } = await visitWithBook();
  await button(page, "Copy and paste, with no key").click();
  assert.match(await page.getByLabel(/^Prompt: 3 chapters/).inputValue(), /Lark rang the harbour bell/);
  await page
    .getByLabel("The model's reply")
    .fill('Here you are: {"passages": [{"summary": "A bell.", "events": [{"event": "Pasted: the bell rings"}]}]}');
  await button(page, "Add the reply").click();
  await page.getByText("2 chapters have not been read by a model.").waitFor();
  await button(page.getByRole("dialog"), "Close").click();

  const refusing = await modelServer(t);
  await button(page, "Send to my model").click();
  await submitDialog(page, { Address: refusing.baseUrl, Model: "stand-in", Key: KEY });
  await page.getByRole("alert").filter({ hasText: "CORS" }).waitFor();
  await page.getByText("Model failed").first().waitFor();

  const server = await modelServer(t, [status(429)], { cors: true });
  await button(page, "Send to my model").click();
  await page.getByLabel("Address").fill(server.baseUrl);
  await page.getByText(`will be sent to ${new URL(server.baseUrl).host}: 2 requests`).waitFor();
  assert.equal(server.requests.length, 0);
  await submitDialog(page, {});
  await page.getByText(/Trying again in \d+ s/).waitFor();
  await page.getByText("A model has read every chapter.").waitFor();
  await page.getByText(/^Read 2 chapters. New:/).waitFor();
  assert.equal(server.requests.length, 3);
  assert.equal(server.requests[0].headers.authorization, undefined, "the key was typed for another address");

  await openView(page, "Timeline");
  await page.getByText("Pasted: the bell rings").waitFor();
  await page.getByText("Told: Odo mended the long nets.").waitFor();
  await goTo(page, "#/query?tab=story");
  await page.getByText("A bell.").waitFor();
  await page.getByLabel("Question").fill("Who rang the bell?");
  await button(page, "Copy and paste, with no key").click();
  await page.getByLabel("The model's reply").fill('{"quotes": ["Lark rang the harbour bell."], "answer": "Lark did."}');
  await button(page, "Add the reply").click();
  await page
    .getByRole("status")
    .filter({ hasText: /Lark did.*Lark rang the harbour bell/ })
    .waitFor();

  await goTo(page, "#/check?tab=draft");
  await page.getByLabel("The next chapter", { exact: true }).fill("Isolde read the last letter again.");
  await button(page, "Copy and paste, with no key").click();
  const conflict = { quote: "read the last letter", earlierQuote: "Isolde burned the last letter", why: "It is ash." };
  await page.getByLabel("The model's reply").fill(JSON.stringify({ conflicts: [conflict] }));
  await button(page, "Add the reply").click();
  await page.getByText("It is ash.").waitFor();
  const backup = await downloaded(page, "Download a backup");
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  assert(!(backup + kept).includes(KEY));
  await context.close();
});

test("a model's reading outlasts a change of view, and stops for Cancel or for another project", async (t) => {
  const { page, context } = await visitWithBook();
  const silent = await modelServer(t, [], { cors: true, otherwise: hangs });
  async function send() {
    const before = silent.requests.length;
    await button(page, "Send to my model").click();
    await submitDialog(page, { Address: silent.baseUrl, Model: "stand-in" });
    await soon(() => assert(silent.requests.length > before));
  }
  await send();
  await openView(page, "Query");
  await openView(page, "Ingest");
  await button(page, "Cancel").click();
  await send();
  await choose(page, /^Project:/, "New project");
  await submitDialog(page, { Title: "Next" });
  await page.locator(".welcome").waitFor();
  await context.close();
});

test("the page that the Worker serves copies a project there, edits it, and copies it back", async (t) => {
  const worker = await startWorker();
  t.after(() => worker.kill());
  const { page, context } = await visitWithBook({ url: worker.url });
  await choose(page, /^Project:/, "Copy to a server");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Address").fill(worker.url);
  await dialog.getByLabel("Name on the server").fill("港口");
  await dialog.getByLabel("Key", { exact: true }).fill("not-the-key");
  await button(dialog, "Copy").click();
  await dialog.getByRole("alert").waitFor();
  await submitDialog(page, { Key: ENDPOINT_KEY });
  assert.equal((await worker.must("港口", "status")).docs, 3);

  await choose(page, /^Project:/, "Rename");
  await submitDialog(page, { Title: "At sea" });
  assert.equal((await worker.must("港口", "status")).name, "At sea");

  await choose(page, /^Project:/, "Copy to this browser");
  await page.waitForFunction(() => sessionStorage.getItem("mnemograph.place").includes("indexedDB"));
  await worker.kill();
  await openView(page, "Read");
  await page.getByText("the sailors called her").waitFor();
  await button(page, "Project: At sea").waitFor();
  await context.close();
});

test("search goes by meaning once she has agreed, from vectors that the browser keeps", async (t) => {
  const endpoint = await embedderServer();
  t.after(endpoint.stop);
  const { page } = await site.visit();
  await button(page, "Try a sample story").waitFor();
  const chapter = (n) => `Chapter ${n}\n\n${n === 1 ? "Lark had vertigo." : `Odo counted wave ${n}.`}`;
  await dropFile(page, textFile(Array.from({ length: 150 }, (_, i) => chapter(i + 1)).join("\n\n"), "Tide.txt"));
  await addToBook(page);
  const agree = async (fields) => {
    await button(page, "Search by meaning too").click();
    await submitDialog(page, fields);
  };
  const hit = page.locator(".hit", { hasText: "Lark had vertigo." });

  await page.evaluate(() => location.assign("#/query?q=heights"));
  await button(page, "Search by meaning too").waitFor();
  assert.deepEqual([await hit.count(), endpoint.sent], [0, []]);
  await agree({ Address: endpoint.baseUrl, Model: "m", Key: "k" });
  await hit.waitFor();
  assert.equal(endpoint.sent.filter((text) => text.includes("wave 70.")).length, 1);

  await page.reload();
  endpoint.sent = [];
  await agree({});
  await page.getByRole("alert").filter({ hasText: "words alone" }).waitFor(); // the key was not kept
  await button(page, "Turn off").click();
  await agree({ Key: "k" });
  await hit.waitFor();
  assert.deepEqual(new Set(endpoint.sent), new Set(["heights"]));
});
