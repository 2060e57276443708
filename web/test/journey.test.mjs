// From a dropped manuscript to a finding, and through a revision of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageForEachTest } from "./harness.mjs";
import {
  addToBook,
  button,
  choose,
  dropFile,
  goTo,
  MANUSCRIPT,
  openTab,
  openView,
  reads,
  startBook,
  submitDialog,
  textFile,
} from "./writer.mjs";

let page;
await pageForEachTest((fresh) => {
  page = fresh;
});

const CAST = "Maren Holt, Quennell";

const rows = () => page.locator("main .rows > li");

test("a file that cannot be read says what to do", async () => {
  await dropFile(page, textFile("%PDF-1.7\n", "Salt.pdf"));
  await reads(page.getByRole("alert"), [/PDF/]);
  assert(await button(page, "Add to the book").isDisabled());
  await button(page, "Cancel").click();
});

test("a dropped manuscript is previewed before anything is saved", async () => {
  await dropFile(page, { name: "Salt.txt", buffer: Buffer.from(`\ufeff${MANUSCRIPT}`, "utf16le") });
  await reads(rows(), [/Salt.*New/, /Tide.*New/, /Flood.*New/]);
  await reads(page.getByLabel("Encoding").locator(":checked"), [/utf-16le/]);
  await openView(page, "Query");
  await page.getByText("No manuscript yet").waitFor();
  await openView(page, "Ingest");
  await page.getByLabel("Character names").fill(CAST);
  await addToBook(page);
  await reads(page.locator("h1"), [/^Salt$/]);
});

test("query follows two hops, and the timeline lists the events", async () => {
  await startBook(page, CAST);
  await openView(page, "Query");
  await page.locator(".cast-list").getByRole("link", { name: /Maren/ }).click();
  const relations = page.locator("section", { hasText: /^Relations/ }).locator("li");
  await reads(relations, [/^brother Tobin Holt/]);
  await button(page, "2 hops").click();
  await reads(relations, [/brother/, /Ilse Varga teacher \(“mentor”\) Tobin Holt/]);
  await openView(page, "Timeline");
  await reads(page.locator(".event .badge"), [/2 May/, /9 May/, /6 May/]);
});

test("retiring a character makes a finding, and all of it outlasts a reload", async () => {
  await startBook(page, CAST);
  await goTo(page, "#/query?name=Quennell");
  await choose(page, "Actions for Quennell", "Retire");
  await submitDialog(page, { Reason: "folded into Ilse" });
  await page.getByRole("link", { name: "See what still mentions it" }).click();
  await reads(page.locator(".findings blockquote"), [/The ferryman Quennell only shrugged/]);
  await page.reload();
  await reads(page.locator(".findings blockquote"), [/Quennell only shrugged/]);
  await goTo(page, "#/query?name=Quennell");
  await reads(page.locator(".entity-header .callout"), [/Retired folded into Ilse/]);
});

test("a correction is not overwritten unasked", async () => {
  await startBook(page, CAST);
  await goTo(page, "#/read?at=3");
  await button(page, "Correct").click();
  const editor = page.getByRole("textbox", { name: "Text of the chapter" });
  await editor.fill((await editor.inputValue()).replace("uphill", "to the loft"));
  await openView(page, "Timeline");
  await openView(page, "Read");
  assert.match(await editor.inputValue(), /to the loft/);
  await button(page, "Save").click();
  await page.locator("div.chapter-text", { hasText: "to the loft" }).waitFor();

  await dropFile(page, textFile(MANUSCRIPT));
  await reads(rows(), [/Unchanged/, /Unchanged/, /Flood.*Overwrites your correction/]);
  assert(await button(page, "Add to the book").isDisabled());
  await page.getByLabel(/Overwrite the corrections/).check();
  await addToBook(page);
  await goTo(page, "#/read?at=3");
  await page.locator("div.chapter-text", { hasText: "uphill" }).waitFor();
});

test("chapters are inserted, moved and deleted, with the impact shown", async () => {
  await startBook(page, CAST);
  await goTo(page, "#/ingest");
  await choose(page, "Actions for Chapter 2: Tide", "Insert a chapter before");
  await submitDialog(page, { "A chapter, a whole book or notes": "Chapter 2: Fog\n\nNobody went out that week." });
  await addToBook(page);
  await openTab(page, "Chapters");
  await reads(rows(), [/^1.*Salt/, /^2.*Fog/, /^2.*Tide/, /^3.*Flood/]);
  await choose(page, "Actions for Chapter 2: Fog", "Move");
  await submitDialog(page, { "To the place of chapter": "Flood" });
  await reads(rows(), [/^1.*Salt/, /^2.*Tide/, /^3.*Flood/, /^2.*Fog/]);
  await choose(page, "Actions for Chapter 1: Salt", "Delete");
  await page.getByRole("dialog").getByText("Maren Holt was introduced in chapter 1").waitFor();
  await button(page.getByRole("dialog"), "Undo").click();
  await reads(rows(), [/Salt/, /Tide/, /Flood/, /Fog/]);
});

test("the cast review takes one key a decision, however fast they come", async () => {
  await startBook(page, CAST);
  await openTab(page, "Chapters");
  await button(page, "Paste text").click();
  const speakers = ["Anwen", "Bram", "Cato", "Dorrit", "Edda"];
  const lines = speakers.map((name, i) => `"Higher," said ${name}. Then ${name} nodded. `.repeat(20 - i));
  await submitDialog(page, { "A chapter, a whole book or notes": `Chapter 4: Crew\n\n${lines.join("\n\n")}` });
  await addToBook(page);
  const current = page.locator(".review > [aria-current] strong");
  await reads(current, [/Anwen/]);
  for (const key of ["c", "x", "2", "m"]) await page.keyboard.press(key);
  await submitDialog(page, { "Is the same as": "Anwen" });
  await reads(current, [/Edda/]);
  await goTo(page, "#/query?name=Dorrit");
  await reads(page.locator(".entity-header h2"), [/Anwen/]);
  await goTo(page, "#/query?type=location&q=Cato");
  await reads(page.locator(".cast-list li"), [/Cato/]);
  await goTo(page, "#/query?name=Bram");
  await page.getByText("Nobody is called Bram").waitFor();
});
