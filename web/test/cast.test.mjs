// What the page shows of a cast: suggestions, ties on a card, the tree, the map, secrets and who speaks.
// The tests share one book.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, sharedPage } from "./harness.mjs";
import { addToBook, button, goTo, reads, section, soon, submitDialog, textFile } from "./writer.mjs";

const BOOK = `Chapter 1: Roof

Hale Varga was the father of Ines Varga. Tobin Varga was Ines's brother. Ines was a tall woman. Ines was very tall.

"The roof leaks," said Ines.

"Then ask Hale," said Tobin.

Pell Marsh was Ines's lover. Ines was promoted to captain.

Odo came in with Runa. Runa looked for her brother. Odo and Runa sat by the fire.

Chapter 2: Wedding

Pell Marsh was Ines's husband now. Ines was promoted to major.

"Odo is dead," said Tobin.

"Runa is dead," said Hale.

"Quill is dead," said Pell.
`;

const page = await sharedPage(async (fresh) => {
  await fresh.locator("main input[type=file]").setInputFiles(textFile(BOOK));
  await fresh.getByLabel("Character names").fill("Hale Varga, Ines Varga, Tobin Varga, Pell Marsh, Odo, Runa, Quill");
  await addToBook(fresh);
});

async function assertSavesPicture(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").click()]);
  assert.equal(download.suggestedFilename(), name);
  const pixelsWide = readFileSync(await download.path()).readUInt32BE(16);
  assert.equal(pixelsWide, 2 * (await page.locator(".drawing figure svg").getAttribute("width")));
}

async function clickHalfwayAlong(line) {
  const { x, y } = await line.locator(".reach").evaluate((path) =>
    DOMPoint.fromPoint(path.getPointAtLength(path.getTotalLength() / 2))
      .matrixTransform(path.getScreenCTM())
      .toJSON(),
  );
  await page.mouse.click(x, y);
}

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
  await goTo(page, "#/query?name=Hale Varga");
  await reads(relations.filter({ hasText: /Tobin/ }), [/^son Tobin Varga\s+Inferred/]);
  await button(relations.filter({ hasText: /Tobin/ }), "Inferred").click();
  await reads(page.locator(".grounds li"), [/father|brother/, /father|brother/]);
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

  await assertSavesPicture("The family of Ines Varga.png");
  await clickHalfwayAlong(page.locator(".tie[data-kind=spouse]"));
  await page.locator("aside mark", { hasText: "husband" }).waitFor();
  await goTo(page, "#/query?tab=family&of=Ines&asOf=1");
  await reads(people, [/Ines/, /Hale/, /Tobin/]);
});

test("the map groups the cast, follows as-of, opens a line's sentence and saves as a picture", async () => {
  const groups = page.locator(".group");
  await goTo(page, "#/query?tab=map");
  await reads(groups, [/^Varga familyInes Varga(?=.*Hale)(?=.*Tobin)(?=.*Pell)/]);
  await reads(page.locator(".tie[data-inferred=true]"), [/Tobin/]);
  await assertAccessible(page, "the map");
  await assertSavesPicture("The whole cast.png");
  await groups.getByRole("link", { name: "Pell Marsh" }).click();
  await reads(page.locator(".tie:not(.faint)"), [/Pell/]);
  await clickHalfwayAlong(page.locator(".tie:not(.faint)"));
  await page.locator("aside mark", { hasText: "husband" }).waitFor();
  await goTo(page, "#/query?tab=map&asOf=1");
  await reads(groups, [/^Varga family(?!.*Pell)/, /^OthersPell Marsh$/]);
});

test("a guess with the wrong tie is amended beside the tree, which grows", async () => {
  await goTo(page, "#/query?tab=family&of=Runa");
  await page.getByText("The text hints at more").click();
  await page.locator(".suggestions h2", { hasText: "Odo" }).click();
  await page.keyboard.press("e");
  await submitDialog(page, { Relation: "father" });
  await reads(page.locator(".person"), [/Runa/, /Odo/]);
});

test("a card says how things stand and how they went, what she says, and where she meets anyone", async () => {
  await goTo(page, "#/query?name=Ines Varga");
  const standing = section(page, "How things stand").locator("li");
  await reads(standing, [/^Rankmajor/]);
  await button(page, "Add a state").click();
  await submitDialog(page, { State: "Place", Value: "the loft" });
  await reads(standing, [/^Rankmajor/, /^Placethe loft/]);
  const bars = page.locator(".state-chart a");
  await reads(bars, [/^captainchapters 1–2$/, /^majorsince ch. 2$/, /^the loft/]);
  await reads(page.locator(".lines .prose"), [/The roof leaks/]);
  await page.getByRole("combobox", { name: "First scene with" }).fill("Tobin");
  await page.keyboard.press("Enter");
  await reads(page.locator(".first-scene .quote").last(), [/^Tobin Varga"Then ask Hale/]);
  await assertAccessible(page, "the card");
  await bars.first().click();
  await page.locator("aside mark", { hasText: "captain" }).waitFor();
  await goTo(page, "#/query?name=Ines Varga&asOf=1");
  await reads(standing, [/^Rankcaptain/]);
  await reads(bars, [/^captainsince ch. 1$/]);
});

test("the table of secrets says who knows each, and since when", async () => {
  await goTo(page, "#/query?tab=story");
  for (const [Who, Knows, ch] of [
    ["Hale", "the debt", "1"],
    ["Pell", "the will", "2"],
  ]) {
    await button(page, "Add a secret").click();
    await submitDialog(page, { Who, Knows, "From chapter": ch });
  }
  await button(page, "Pell Marsh learns: the debt").click();
  await submitDialog(page, {});
  const rows = page.locator(".secrets tr");
  await reads(rows, [/^SecretPell MarshHale Varga$/, /^the debtCh. 2Ch. 1$/, /^the willCh. 2$/]);
  await assertAccessible(page, "secrets");
  await goTo(page, "#/query?tab=story&asOf=1");
  await reads(rows, [/^SecretHale Varga$/, /^the debtCh. 1$/]);
});

test("the reader colours dialogue by speaker, leaves the text as it was, and takes a correction", async () => {
  await goTo(page, "#/read?at=1");
  const text = await page.locator(".chapter-text").textContent();
  await page.getByLabel("Colour dialogue by speaker").check();
  await reads(page.locator('.chapter-text [data-voice="1"][title="Ines Varga"]'), [/The roof leaks/]);
  await reads(page.locator('.chapter-text [data-voice="2"][title="Tobin Varga"]'), [/Then ask Hale/]);
  assert.equal(await page.locator(".chapter-text").textContent(), text);
  await assertAccessible(page, "the reader");
  await button(page, "Speaker: Tobin Varga").click();
  await button(page.getByRole("dialog"), "Pell Marsh").click();
  await reads(page.locator('.chapter-text [data-voice][title="Pell Marsh"]'), [/Then ask Hale/]);
  await page.keyboard.press("Control+z");
  await button(page, "Speaker: Tobin Varga").waitFor();
});

test("the queue shows where an alias is used, and splits off a wrong one", async () => {
  await goTo(page, "#/check?tab=suggestions&queue=aliases");
  await button(page, "Hale").click();
  await page.locator(".alias-list .quote", { hasText: "Then ask Hale" }).waitFor();
  await assertAccessible(page, "aliases");
  await page.keyboard.press("s");
  await goTo(page, "#/query?q=Hale");
  await reads(page.locator(".cast-list .clipped"), [/^Hale\s*$/, /^Hale Varga/]);
});
