// What the writer can change in a preview, her own numbers, and typing that must not be lost.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { scratch } from "../../wasm/js/test/support.mjs";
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

const rows = () => page.locator("main .rows > li");
const dialog = () => page.getByRole("dialog");
const [SALT, TIDE, FLOOD] = MANUSCRIPT.split(/(?=^Chapter)/m);

async function addAndList() {
  await addToBook(page);
  await openTab(page, "Chapters");
}

test("a cut chapter is removed from the preview, and an older backup overwrites nothing", async () => {
  await startBook(page);
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Export and import", "Download a backup"),
  ]);
  assert.match(backup.suggestedFilename(), /^Salt \d{4}-\d\d-\d\d\.json$/);
  await dropFile(page, textFile(SALT + FLOOD.replace("Chapter 3", "Chapter 2").replace("uphill", "to the loft")));
  await page.getByLabel("Remove Chapter 2: Tide").check();
  await reads(rows(), [/Unchanged/, /Flood.*Replaces chapter 3/]);
  await addAndList();
  await reads(rows(), [/^1.*Salt/, /^2.*Flood/]);

  await choose(page, "Export and import", "Import a file");
  await dialog()
    .getByLabel("File")
    .setInputFiles(await backup.path());
  await dialog().getByText("This is a backup of “Salt”.").waitFor();
  await reads(dialog().locator(".clashes li"), [/Tide.*You cut/, /Flood.*The text here stays/]);
  await submitDialog(page, {});
  await reads(rows(), [/^1.*Salt/, /^2.*Flood/]);
  await openTab(page, "Set aside");
  await reads(page.locator(".version"), [/Tide.*sea wall/s, /Flood.*uphill/s]);
});

test("a row's fate and edges are hers to change, but a book is never one chapter", async () => {
  await dropFile(page, textFile(MANUSCRIPT));
  await choose(page, "Actions for Chapter 3: Flood", "Join to the chapter before");
  await reads(rows(), [/Salt/, /Tide/]);
  await choose(page, "Actions for Chapter 1: Salt", "Split");
  await dialog().getByLabel("A new chapter starts at").selectOption({ index: 1 });
  await submitDialog(page, {});
  await reads(rows(), [/Salt/, /The wall will hold/, /Tide/]);
  await addAndList();
  await dropFile(page, textFile(MANUSCRIPT));
  await reads(rows(), [/Unchanged/, /Unchanged/, /Unchanged/]);

  await dropFile(page, textFile("Fog\n===\n\nNobody went out that week.", "Fog.md"));
  await choose(page, "Actions for Fog", "Replace");
  await dialog().getByLabel("Chapter").selectOption("Chapter 1: Salt");
  await submitDialog(page, {});
  await reads(rows(), [/Fog.*Replaces/]);
  await addAndList();
  await choose(page, "Actions for Fog", "Replace the text");
  await dialog().getByLabel("A chapter, a whole book or notes").fill(MANUSCRIPT);
  await button(dialog(), "Preview").click();
  await reads(dialog().getByRole("alert"), [/holds 3 chapters/]);
});

test("a folder's volumes keep their own numbers, and as of goes by them", async () => {
  const root = join(scratch(), "Salt");
  const files = {
    "Volume 1/1.txt": SALT,
    "Volume 1/2.txt": TIDE,
    "Volume 2/1.txt": FLOOD.replace("Chapter 3", "Chapter 1"),
    "cover.png": "no story",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  await page.locator(".drop-zone").waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [root], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await page.getByLabel("Character names").fill("Maren Holt");
  await addAndList();
  await reads(rows(), [/Volume 1/, /^1.*Salt/, /^2.*Tide/, /Volume 2/, /^1.*Flood/]);
  await openView(page, "Check");
  await page.locator(".findings").getByText("Volume 2, ch. 1").first().waitFor();

  await button(page, "Whole book").click();
  const field = page.getByRole("combobox", { name: "As of chapter" });
  for (const typed of ["2", "1", "two"]) {
    await field.fill(typed);
    await field.press("Enter");
    await button(page, "As of Volume 1, ch. 2").waitFor();
  }
  await page.goBack();
  await page.getByText("1 later chapter is hidden").waitFor();
});

test("typing outlasts Esc, a change of view and a reload, and stays in its project", async () => {
  await startBook(page);
  await button(page, "Paste text").click();
  await dialog().getByLabel("Title").fill("Fog");
  await page.keyboard.press("Escape");
  await goTo(page, "#/read?at=1&edit=1");
  await page.getByRole("textbox", { name: "Title" }).fill("Brine");
  await button(page, "Cancel").click();
  await button(dialog(), "Cancel").click();
  await goTo(page, "#/check?tab=draft");
  await page.getByLabel("Or paste its outline").fill("Tobin leaves.");
  await page.getByLabel("The next chapter", { exact: true }).fill("Tobin left before dawn.");

  await page.reload();
  await page.getByText("What to know before chapter 4").click();
  assert.equal(await page.getByLabel("Or paste its outline").inputValue(), "Tobin leaves.");
  await goTo(page, "#/read?at=1");
  assert.equal(await page.getByRole("textbox", { name: "Title" }).inputValue(), "Brine");
  await goTo(page, "#/ingest");
  await button(page, "Paste text").click();
  assert.equal(await dialog().getByLabel("Title").inputValue(), "Fog");
  await page.keyboard.press("Escape");
  await goTo(page, "#/check?tab=draft");
  await button(page, "Add to the book…").click();

  await choose(page, /^Project:/, "New project");
  await submitDialog(page, { Title: "Other" });
  await page.getByText("A memory for your novel").waitFor();
  await button(page, /^Project:/).click();
  await page.getByRole("menuitemradio", { name: "Salt" }).click();
  await addAndList();
  await reads(rows().last(), [/^4Chapter 4/]);
  await goTo(page, "#/check?tab=draft");
  assert.equal(await page.getByLabel("The next chapter", { exact: true }).inputValue(), "");
});

test("a project that another tab deletes says so", async () => {
  await startBook(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await choose(other, "Project: Salt", "Delete project");
  await button(other, "Delete").click();
  await page.getByText("“Salt” was deleted in another tab").waitFor();
  await button(page, "Open another project").click();
  await page.getByText("A memory for your novel").waitFor();
});
