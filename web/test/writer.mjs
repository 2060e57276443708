// A short manuscript with known slips, and the steps that a writer takes on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../../wasm/edge/test/workerd.mjs";
import { PATIENCE_MS } from "./harness.mjs";

export const MANUSCRIPT = `Chapter 1: Salt

On 2 May 1902, Maren Holt opened the salt works. Maren had grey eyes. Her brother, Tobin Holt, kept the books.

"The wall will hold," said Maren. She hid a tin whistle under the stair.

Chapter 2: Tide

On 9 May 1902, Tobin walked the sea wall alone. Ilse Varga was Tobin's mentor, and she had warned him twice.

"It leaks," said Tobin. The ferryman Quennell only shrugged.

Chapter 3: Flood

On 6 May 1902, Maren found the pans under water. Maren's green eyes did not leave the wall.

"We start again," said Ilse. Tobin carried the ledgers uphill.
`;

export const textFile = (text, name = "Salt.txt") => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export const section = (page, title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title, exact: true }) });

export const openView = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();

export const openTab = (page, name) => page.locator(".tabs").getByRole("link", { name }).click();

export async function choose(scope, menu, item) {
  await button(scope, menu).click();
  await scope.getByRole("menuitem", { name: item }).click();
}

/** Fills in the open dialog by its labels, submits it and waits for it to close. */
export async function submitDialog(page, fields) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

export async function dropFile(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, buffer.toString("base64")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function addToBook(page) {
  await button(page, "Add to the book").click();
  await page.locator(".tabs").waitFor();
}

/** Adds the manuscript to an empty project, with these characters confirmed. */
export async function startBook(page, names = "") {
  await page.locator("main input[type=file]").setInputFiles(textFile(MANUSCRIPT));
  await page.getByLabel("Character names").fill(names);
  await addToBook(page);
}

/** Chooses an item of the files menu, and gives the bytes that it downloads. */
export async function downloaded(page, item) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export and import", item)]);
  return readFileSync(await download.path());
}

/** Repeats a check until it stops throwing. */
export const soon = (check) => eventually(check, PATIENCE_MS);

/** Waits until the elements read as expected, one pattern to each. */
export function reads(locator, patterns) {
  return soon(async () => {
    const texts = await locator.allTextContents();
    const matches = texts.length === patterns.length && patterns.every((pattern, i) => pattern.test(texts[i]));
    assert(matches, `expected ${patterns.join(" ")} but read ${JSON.stringify(texts)}`);
  });
}

export function goTo(page, hash) {
  return page.evaluate((address) => {
    location.hash = address;
  }, hash);
}
