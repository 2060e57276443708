// Query, Timeline, Check and the reader, on one small book.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "mnemograph";
import { pageForEachTest } from "./harness.mjs";
import {
  button,
  choose,
  downloaded,
  dropFile,
  goTo,
  openTab,
  reads,
  section,
  soon,
  startBook,
  submitDialog,
  textFile,
} from "./writer.mjs";

let page;
const handOn = await pageForEachTest(
  (fresh) => {
    page = fresh;
    return startBook(page, "Maren Holt, Tobin Holt, Ilse Varga");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

const pane = () => page.getByRole("complementary");
const findings = () => page.locator(".findings h2");

/** Selects words of the open chapter, as a drag across them would. */
async function select(words) {
  await page.locator(".chapter-text", { hasText: words }).evaluate((text, words) => {
    const node = [...text.querySelectorAll("p")]
      .flatMap((p) => [...p.childNodes])
      .find(({ data }) => data?.includes(words));
    const start = node.data.indexOf(words);
    getSelection().setBaseAndExtent(node, start, node, start + words.length);
  }, words);
}

test("typing searches names and text, and a hit opens at its sentence", async () => {
  await goTo(page, "#/query");
  await page.getByRole("searchbox").pressSequentially("tob");
  await reads(page.locator(".cast-list li"), [/Tobin Holt/]);
  await page.getByRole("searchbox").fill("whistle");
  await page.locator(".hit").first().click();
  await reads(pane().locator("mark"), [/She hid a tin whistle under the stair/]);
  await page.goBack();
  await pane().waitFor({ state: "detached" });
  await page.goForward();
  await pane().getByRole("link", { name: "Tobin Holt" }).first().click();
  await reads(page.locator(".entity-header h2"), [/Tobin Holt/]);
  handOn();
});

test("the card edits in place, and undo takes an edit back", async () => {
  await goTo(page, "#/query?name=Tobin Holt");
  await button(page.locator(".entity-header"), "Tobin Holt").click();
  await page.keyboard.type("Toby Holt\n");
  await reads(page.locator(".entity-header h2"), [/Toby Holt/]);
  await page.keyboard.press("Control+z");
  await reads(page.locator(".entity-header h2"), [/Tobin Holt/]);
  await button(page, "Add a trait").click();
  await submitDialog(page, { Trait: "fear", Value: "geese" });
  await button(page, "geese").click();
  await page.keyboard.type("swans\n");
  await reads(section(page, "Traits").locator("li"), [/fearswans/]);

  await goTo(page, "#/query?name=Maren Holt");
  await button(page, "grey").click();
  await page.keyboard.type("hazel\n");
  await reads(section(page, "Traits").locator("li"), [/Eyeshazel/]);
  await button(page.getByRole("status"), "Undo").click();
  await reads(section(page, "Traits").locator("li"), [/Eyesgrey/]);
  await reads(page.locator(".toast span"), [/^Undone: changed 1 entry \(Maren Holt\)$/]);
  await page.keyboard.press("Control+Shift+z");
  await reads(section(page, "Traits").locator("li"), [/Eyeshazel/]);
});

test("neither a toast nor Undo takes back another tab's change unasked", async () => {
  const other = await page.context().newPage();
  const [title, toast] = [page.locator("main h1"), page.getByRole("status")];
  async function rename(tab, name) {
    await tab.locator("main h1 button").click();
    await tab.keyboard.type(`${name}\n`);
    await reads(title, [new RegExp(name)]);
  }
  await other.goto(page.url());
  await rename(page, "Mine");
  await button(toast, "Undo").focus(); // which keeps it there
  await rename(other, "Theirs");
  await button(toast, "Undo").click();
  await reads(toast, [/nothing was undone/]);
  await page.keyboard.press("Control+z");
  await reads(toast, [/made in another tab/]);
  await reads(title, [/Theirs/]);
  await button(toast, "Undo it anyway").click();
  await reads(title, [/Mine/]);
});

test("the graph draws a path, and its names and edges can be opened or dragged", async () => {
  await goTo(page, "#/query?name=Maren Holt");
  await page.getByLabel("Path to…").fill("Ilse");
  await page.keyboard.press("Enter");
  await reads(page.getByRole("list", { name: "Path to Ilse" }).locator("li"), [/brother/, /mentor/]);
  await reads(page.locator(".graph text"), [/brother/, /mentor/, /Maren Holt/, /Tobin Holt/, /Ilse Varga/]);
  await page.locator(".graph text", { hasText: "mentor" }).click();
  await reads(pane().locator("mark"), [/Ilse Varga/, / was /, /Tobin/, /'s mentor/]);
  await page.keyboard.press("Escape");
  await pane().waitFor({ state: "detached" });

  const dot = page.locator(".node", { hasText: "Tobin Holt" }).locator("circle");
  await dot.hover();
  const from = await dot.boundingBox();
  await page.mouse.down();
  await page.mouse.move(from.x + 100, from.y, { steps: 2 });
  await page.mouse.up();
  await soon(async () => assert((await dot.boundingBox()).x > from.x + 80));
  assert.match(page.url(), /name=Maren/);
  await dot.click();
  await reads(page.locator(".entity-header h2"), [/Tobin Holt/]);
  handOn();
});

test("the appearance strip opens a chapter from the keyboard", async () => {
  await goTo(page, "#/query?name=Tobin Holt");
  await page.getByRole("slider", { name: "Appearances" }).press("End");
  await page.keyboard.press("Enter");
  await reads(pane().locator("h1"), [/Flood/]);
  await page.keyboard.press("Escape");
  await pane().waitFor({ state: "detached" });
  handOn();
});

test("one as-of chapter governs every view and export", async () => {
  await goTo(page, "#/check");
  await reads(findings(), [/Trait changes|Time runs/, /Trait changes|Time runs/]);
  await button(page, "Whole book").click();
  await page.getByRole("spinbutton", { name: "As of chapter" }).fill("1");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByText("Nothing to fix").waitFor();
  const views = page.getByRole("navigation", { name: "Views" });
  await views.getByRole("link", { name: "Timeline" }).click();
  await reads(page.locator(".event .badge"), [/2 May/]);
  await views.getByRole("link", { name: "Query" }).click();
  await reads(page.locator(".cast-list li", { hasText: /Holt/ }), [/Maren Holt.*3$/, /Tobin Holt.*1$/]);
  await views.getByRole("link", { name: "Read" }).click();
  await reads(page.getByLabel("Go to chapter").locator("option"), [/Salt/]);
  assert.doesNotMatch(String(await downloaded(page, "Manuscript (text)")), /sea wall/);
  assert.doesNotMatch(String(await downloaded(page, "Timeline (CSV)")), /9 May/);
  assert.match(String(await downloaded(page, "Download a backup")), /sea wall/);
  await goTo(page, "#/ingest");
  await button(page, "Whole book").waitFor();
  handOn();
});

test("the book goes elsewhere in each format", async () => {
  assert.match(String(await downloaded(page, "Manuscript (text)")), /salt works.*sea wall.*uphill/s);
  assert.match(String(await downloaded(page, "Story bible (Markdown)")), /^#+ Ilse Varga/m);
  assert.match((await downloaded(page, "Obsidian vault")).toString("latin1"), /^PK.*Ilse Varga\.md/s);
  const { entries } = JSON.parse(await downloaded(page, "SillyTavern World Info"));
  assert(Object.values(entries).some(({ key }) => key.includes("Ilse Varga")));
  assert.match(String(await downloaded(page, "Timeline (CSV)")), /9 May 1902/);
  handOn();
});

test("a finding shows both passages, and is dismissed or fixed from the keyboard", async () => {
  await goTo(page, "#/check?kind=attribute_conflict");
  await reads(page.locator(".passages mark"), [/Maren/, /grey/, /eyes/, /Maren/, /green/, /eyes/]);
  await reads(page.locator("[data-severity=error] .badge"), [/Error/]);
  await page.keyboard.press("d");
  await page.getByText("Nothing to fix").waitFor();
  await page.keyboard.press("Control+z");
  await reads(findings(), [/Trait changes/]);
  await page.keyboard.press("f");
  await pane().locator("textarea:focus").waitFor();
  await page.keyboard.insertText("Maren's grey eyes did not leave the wall.");
  await page.keyboard.press("Control+Enter");
  await page.getByText("Nothing to fix").waitFor();
});

test("the timeline sorts, filters, and draws lanes, flashbacks and causes", async () => {
  await goTo(page, "#/timeline?only=dated&order=story");
  const events = page.locator(".event");
  await reads(events, [/2 May/, /6 May/, /9 May/]);
  await choose(events.nth(1), /^Actions/, "Add a cause");
  await submitDialog(page, { Because: "On 2 May 1902, Maren Holt opened the salt works." });
  await events.nth(1).locator(".arc-effect").waitFor();
  await choose(events.nth(1), /^Actions/, "Mark as a flashback");
  await reads(page.locator(".event.flashback"), [/6 May/]);
  await choose(events.nth(2), /^Actions/, "Set the time");
  await submitDialog(page, { "Story time": "1 May 1902" });
  await reads(events, [/^[^O]*1 May/, /2 May/, /6 May/]);
  await page.locator(".lane-head", { hasText: "Tobin" }).click();
  await reads(events, [/sea wall/]);
  assert.equal(await events.locator(".stop").getAttribute("title"), "Tobin Holt");
});

async function plantWhistle() {
  await goTo(page, "#/read?at=1");
  await select("She hid a tin whistle under the stair.");
  await button(page, "Thread").click();
  await submitDialog(page, { Name: "The whistle", "Due by chapter": "2" });
}

test("text that is selected the moment it shows is offered", async () => {
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const paragraph = document.querySelector(".chapter-text p");
      if (paragraph) observer.disconnect(getSelection().selectAllChildren(paragraph));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await goTo(page, "#/read?at=1");
  await reads(page.locator(".selection-bar .prose"), [/salt works/]);
  handOn();
});

test("selected text becomes an entity, an alias or a thread", async () => {
  await plantWhistle();
  await select("salt works");
  await button(page, "New entity").click();
  await submitDialog(page, {});
  await page.locator(".chapter-text").getByRole("link", { name: "salt works" }).waitFor();
  await goTo(page, "#/read?at=3");
  await select("pans");
  await button(page, "Alias").click();
  await submitDialog(page, { "Another name for": "salt works" });
  await reads(page.locator(".chapter-text [title='salt works']"), [/pans/]);
});

test("the ledger tracks a thread, a draft is checked, and the brief is copied", async () => {
  await plantWhistle();
  await goTo(page, "#/check?tab=brief&names=Maren");
  await button(page, "Copy").click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Maren Holt.*The whistle/s);
  await openTab(page, "Threads");
  await reads(page.locator(".findings > li"), [/The whistle.*Overdue.*Silent for 2 chapters.*tin whistle/]);
  await choose(page, "Actions for The whistle", "Pay off");
  await submitDialog(page, {});
  await reads(page.locator(".findings .badge"), [/Paid off/]);
  await openTab(page, "Draft");
  await page.getByLabel("The next chapter", { exact: true }).fill("Maren had brown eyes.");
  await button(page, "Check the draft").click();
  await reads(page.locator(".passages > *"), [/grey|green/, /^DraftMaren had brown eyes/]);
});

test("markup in a name is only a name", async () => {
  const name = `<img src=x onerror="document.title='run'">`;
  await goTo(page, "#/query?name=Maren Holt");
  await button(page, "Add a relation").click();
  await page.getByLabel("Is the … of").fill("<b>rival</b>");
  await page.getByLabel("Whom").fill(name);
  await button(page, "Save").click();
  await page.getByLabel("Add it as a new name").check();
  await submitDialog(page, {});
  await section(page, "Relations").getByRole("link", { name }).click();
  await page.getByRole("heading", { name }).waitFor();
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("an agent's persona, tasks and messages show", async () => {
  const graph = await open();
  await graph.personaUpdate({ attributes: [{ attribute: "tone", value: "dry" }] });
  await graph.taskCreate({ task_id: "t1", description: "Count the gulls" });
  await graph.save({ user: "I take my tea black." });
  await dropFile(page, textFile((await graph.export({})).text, "memory_graph.json"));
  await graph.close();
  await submitDialog(page, {});
  await goTo(page, "#/query?tab=agent");
  await reads(page.locator(".query-detail li"), [/tonedry/, /Count the gulls.*In progress/, /User.*tea black/]);
});
