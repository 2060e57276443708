// Slips of the hand: a name half typed, a typo, a double click. The tests share one book.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, sharedPage } from "./harness.mjs";
import { addToBook, button, choose, goTo, reads, section, submitDialog, textFile } from "./writer.mjs";

const BOOK = `Chapter 1: Salt

On 2 May 1921, Annabel sat down. Annabel ate. Annabel slept. Ann had grey eyes. Mr. Orme nodded.

"We will sail on 9 June 1921," said Ann.

"Never," said Quennell. Quennell spat. "Never," said Quennell again.

"Why?" asked Pell. Pell frowned. "Why not?" asked Pell.

Chapter 2: Tide

Ann had green eyes. Annabel had black hair.

Chapter 3: Flood

Annabel had red hair. Ann left.
`;

const page = await sharedPage(async (fresh) => {
  await fresh.locator("main input[type=file]").setInputFiles(textFile(BOOK));
  await fresh.getByLabel("Character names").fill("Annabel; Ann; Mr. Orme");
  await addToBook(fresh);
});
const dialog = page.getByRole("dialog");

async function submitOnce(fields, complaint) {
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await button(dialog, "Save").click();
  await reads(dialog.getByRole("alert"), [complaint]);
}

test("a double click rejects one name, which the queue lists and restores", async () => {
  await goTo(page, "#/check?tab=suggestions&queue=names");
  await page.locator(".first-mention .quote").waitFor();
  await reads(page.locator(".candidate strong"), [/Pell|Quennell/, /Pell|Quennell/]);
  await button(page, "Not a name").dblclick({ delay: 80 });
  await button(page, "Rejected").click();
  await reads(page.locator(".rejected strong"), [/Pell|Quennell/]);
  await assertAccessible(page, "rejected names");
  await page.keyboard.press("r");
  await page.getByText("No name has been rejected").waitFor();
  await goTo(page, "#/query");
  await reads(page.locator(".cast-list li", { hasText: /Pell|Quennell/ }), [/3$/, /3$/]);
});

test("Dismiss stays under the pointer as its finding becomes the current one", async () => {
  await goTo(page, "#/check");
  await reads(page.locator(".findings h2"), [/Trait/, /Trait/]);
  const dismiss = button(page, "Dismiss").last();
  await dismiss.click({ position: { x: 2, y: 10 }, delay: 80 });
  await reads(page.locator(".findings h2"), [/Trait/]);
});

test("Enter opens the name that fits best, with or without its stop", async () => {
  for (const [typed, name] of Object.entries({ Ann: /^Ann$/, "mr orme": /^Mr\. Orme$/ })) {
    await goTo(page, "#/query");
    await page.getByRole("searchbox").fill(typed);
    await page.keyboard.press("Enter");
    await page.waitForURL(/name=/);
    await reads(page.locator(".entity-header h2"), [name]);
  }
});

test("a card takes a trait under its shown name, and asks before it makes someone of a typo", async () => {
  await goTo(page, "#/query?name=Ann");
  await button(page, "Add a trait").click();
  await submitDialog(page, { Trait: "Eyes", Value: "hazel" });
  await reads(section(page, "Traits").locator("li"), [/^Eyeshazel/]);
  await button(page, "Add an alias").click();
  await page.keyboard.type("Nan; the Gull\n");
  await button(page, "the Gull").waitFor();

  await button(page, "Add a relation").click();
  await submitOnce({ "Is the … of": "rival", Whom: "Nan" }, /two names for the same/);
  await submitOnce({ Whom: "Anabel" }, /called “Anabel”. Did you mean Annabel/);
  await assertAccessible(page, "a doubt");
  await page.keyboard.press("Escape");
  await dialog.getByText("Press Esc again").waitFor();
  await submitDialog(page, { Whom: "Mr Orme" });
  await reads(section(page, "Relations").locator("li"), [/Mr\. Orme/]);
});

test("a misread date waits for her word, a set one says so, and a plan is no flashback", async () => {
  await goTo(page, "#/timeline?only=dated");
  const events = page.locator(".event");
  await reads(events.nth(1).locator(".badge"), [/Only mentioned/, /9 June/]);
  await choose(events.first(), /^Actions/, "Set the time");
  await submitOnce({ "Story time": "31 Febuary 1921" }, /only “1921” is read/);
  await submitOnce({ "Story time": "31 February 1921" }, /calendar has no/);
  await dialog.getByLabel("Keep it as I typed it").check();
  await submitDialog(page, {});
  await reads(events.first().locator(".badge"), [/31 February 1921 \(set by you\)/]);
});

test("the brief names whom it does not know, and is never blank", async () => {
  await goTo(page, "#/check?tab=brief&names=Ann; Pel");
  await reads(page.locator("main .callout"), [/called “Pel”. Did you mean Pell/]);
  await page.locator(".brief", { hasText: /Ann: / }).waitFor();
  await page.getByLabel("Who is in the next chapter").fill("");
  await page.getByLabel("Or paste its outline").fill("It rains all week.");
  await button(page, "Update the brief").click();
  await reads(page.locator("main .callout"), [/names nobody/]);
  assert.match(await page.locator(".brief").textContent(), /Annabel/);
});

test("a question and a pasted reply wait through Esc and a change of view", async () => {
  await goTo(page, "#/query?tab=story");
  await page.getByLabel("Question").fill("Who sails?");
  await button(page, "Copy and paste, with no key").click();
  await page.getByLabel("The model's reply").fill("Ann does.");
  await page.keyboard.press("Escape");
  await goTo(page, "#/read");
  await page.locator(".chapter-text").waitFor();
  await page.goBack();
  await button(page, "Copy and paste, with no key").click();
  assert.equal(await page.getByLabel("The model's reply").inputValue(), "Ann does.");
});
