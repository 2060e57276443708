// What the page shows of a cast: suggestions, ties on a card, the family tree and who speaks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, pageForEachTest } from "./harness.mjs";
import { addToBook, button, goTo, reads, soon, textFile } from "./writer.mjs";

const BOOK = `Chapter 1: Roof

Hale Varga was the father of Ines Varga. Tobin Varga was Ines's brother. Ines was a tall woman. Ines was very tall.

"The roof leaks," said Ines.

"Then ask Hale," said Tobin.

Pell Marsh was Ines's lover. Odo came in with Runa. Odo and Runa sat by the fire.

Chapter 2: Wedding

Pell Marsh was Ines's husband now.

"Odo is dead," said Tobin.

"Runa is dead," said Hale.

"Quill is dead," said Pell.
`;

let page;
await pageForEachTest(async (fresh) => {
  page = fresh;
  await page.locator("main input[type=file]").setInputFiles(textFile(BOOK));
  await page.getByLabel("Character names").fill("Hale Varga, Ines Varga, Tobin Varga, Pell Marsh, Odo, Runa, Quill");
  await addToBook(page);
});

test("a suggestion takes one key or click, however long or double, and can be undone", async () => {
  const questions = page.locator(".suggestions h2");
  const left = async (count) => {
    await reads(page.locator(".tabs [aria-current] .count"), [new RegExp(`^${count}$`)]);
    await soon(async () => assert.equal(await questions.count(), count));
  };
  await goTo(page, "#/check?tab=suggestions");
  await page
    .locator(".suggestions li", { hasText: "Is Odo dead?" })
    .getByText(/"Odo is dead/)
    .waitFor();
  await assertAccessible(page, "suggestions");
  const before = await questions.allTextContents();

  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("n");
  await page.keyboard.up("n");
  await left(before.length - 1);
  await page.keyboard.press("Control+z");
  await left(before.length);
  await button(page, "No").first().dblclick({ delay: 60 });
  await left(before.length - 1);
  await page.keyboard.press("Control+z");
  await left(before.length);
  assert.deepEqual(await questions.allTextContents(), before);

  await questions.filter({ hasText: "Is Odo dead?" }).click();
  await page.keyboard.press("y");
  await left(before.length - 1);
  await goTo(page, "#/check?tab=suggestions&asOf=1");
  await reads(questions.filter({ hasText: "dead" }), []);
  await goTo(page, "#/query?name=Odo");
  await page.locator("li", { hasText: /^Status.*dead/ }).waitFor();
});

test("a card words each tie from its own side, and marks the inferred and the past", async () => {
  const relations = page.locator("section", { hasText: /^Relations/ }).locator("h3, li");
  await goTo(page, "#/query?name=Ines Varga");
  await reads(relations, [/Family/, /^husband Pell/, /^father Hale/, /^brother Tobin/, /Past/, /Pell.*until ch. 2/]);
  await page.locator(".term", { hasText: /^Build$/ }).waitFor();
  await assertAccessible(page, "the card");
  await goTo(page, "#/query?name=Hale Varga");
  await reads(relations.filter({ hasText: /Tobin/ }), [/^son Tobin Varga\s+Inferred/]);
  await goTo(page, "#/query?name=Odo&to=Runa");
  await reads(page.getByRole("list", { name: "Shared scenes" }).locator("li"), [/Odo · Runa\d+ shared scene/]);
});

test("the family tree follows as-of, opens a line's sentence and saves as a picture", async () => {
  const people = page.locator(".person");
  const rowOf = async (name) => (await people.filter({ hasText: name }).boundingBox()).y;
  await goTo(page, "#/query?tab=family&of=Ines");
  await reads(people, [/Ines/, /Hale|Pell/, /Hale|Pell/, /Tobin/]);
  assert((await rowOf("Hale")) < (await rowOf("Ines")));
  assert.equal(await rowOf("Pell"), await rowOf("Ines"));
  await reads(page.locator(".tie[data-inferred=true]"), [/Tobin/]);
  await assertAccessible(page, "the tree");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").click()]);
  assert.equal(download.suggestedFilename(), "The family of Ines Varga.png");
  const pixelsWide = readFileSync(await download.path()).readUInt32BE(16);
  assert.equal(pixelsWide, 2 * (await page.locator(".family figure svg").getAttribute("width")));

  const marriage = await page.locator(".tie[data-kind=spouse]").boundingBox();
  await page.mouse.click(marriage.x + marriage.width / 2, marriage.y + marriage.height / 2);
  await page.locator("aside mark", { hasText: "husband" }).waitFor();
  await goTo(page, "#/query?tab=family&of=Ines&asOf=1");
  await reads(people, [/Ines/, /Hale/, /Tobin/]);
});

test("the reader colours dialogue by speaker, and leaves the text as it was", async () => {
  await goTo(page, "#/read?at=1");
  const text = await page.locator(".chapter-text").textContent();
  await page.getByLabel("Colour dialogue by speaker").check();
  await reads(page.locator('.chapter-text [data-voice="1"][title="Ines Varga"]'), [/The roof leaks/]);
  await reads(page.locator('.chapter-text [data-voice="2"][title="Tobin Varga"]'), [/Then ask Hale/]);
  assert.equal(await page.locator(".chapter-text").textContent(), text);
  await assertAccessible(page, "the reader");
});
