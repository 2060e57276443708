// A cast of 2,000 and a long timeline: the graph stays legible, and lists grow and keep their place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "mnemograph";
import { seeded } from "../../wasm/js/test/support.mjs";
import { pageForEachTest } from "./harness.mjs";
import { button, dropFile, goTo, openView, reads, soon, submitDialog, textFile } from "./writer.mjs";

const CAST = 2000;
const AT_COURT = 90;
const TIES = ["friend", "rival", "sworn enemy", "apprentice"];

/** A queen with a crowded court, and everyone else tied to someone before them. */
async function saga() {
  const random = seeded(1);
  const nameOf = (i) => (i % 3 ? `Guest ${i}` : `Warden ${i} of the Marches`);
  const triplets = Array.from({ length: CAST - 1 }, (_, i) => ({
    subject: nameOf(i),
    relation: i < 3 ? "child" : TIES[random(TIES.length)],
    object: i < AT_COURT ? "Queen" : nameOf(random(i)),
  }));
  const day = (ch, i) => `On day ${ch * 10 + i}, the Queen walked. ${"The road was long. ".repeat(random(12))}`;
  const chapter = (ch) => `Chapter ${ch}\n\n${Array.from({ length: 10 }, (_, i) => day(ch, i)).join("\n\n")}`;
  const graph = await open();
  await graph.ingest({ text: Array.from({ length: 30 }, (_, i) => chapter(i + 1)).join("\n\n"), discover: false });
  await graph.commit({ triplets });
  await graph.retire({ name: "Guest 1" });
  const { text } = await graph.export({});
  await graph.close();
  return text;
}

const backup = textFile(await saga(), "memory_graph.json");
let page;
await pageForEachTest(async (fresh) => {
  page = fresh;
  await dropFile(page, backup);
  await submitDialog(page, {});
});

const drawn = () => page.locator(".node text");

/** The labels of the graph that cover another or leave the frame. */
function illegible() {
  return page.locator(".graph > svg").evaluate((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBBox()]);
    const cover = (a, b) =>
      Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 3;
    const outside = ({ x, y, width, height }) => Math.min(x, y, frame.width - x - width, frame.height - y - height) < 0;
    return labels.filter(([, a]) => outside(a) || labels.some(([, b]) => a !== b && cover(a, b))).map(([text]) => text);
  });
}

test("no label covers another, at any depth, on a desk or on a phone", async () => {
  for (const [width, least] of [
    [375, 10],
    [1280, 18],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    for (const hops of [1, 2, 3]) {
      await goTo(page, "#/ingest");
      await page.locator(".book").waitFor();
      await goTo(page, `#/query?name=Queen&hops=${hops}`);
      await page.locator(".node[data-type]").first().waitFor();
      assert((await drawn().count()) > least, `too few names at ${hops} hops and ${width} px`);
      assert.deepEqual(await illegible(), [], `${hops} hops at ${width} px`);
    }
  }
  assert(
    (await drawn().allTextContents()).some((label) => / \+\d+$/.test(label)),
    "nothing says that names are left out",
  );
});

test("every neighbour of a hub is a few pages away, or one filter", async () => {
  await goTo(page, "#/query?name=Queen");
  const seen = new Set();
  for (let first = 1; first < AT_COURT; first += 18) {
    if (first > 1) await button(page, "Next names").click();
    await reads(page.locator(".pager small"), [new RegExp(`^${first}–${first + 17} of ${AT_COURT}$`)]);
    for (const link of await page.locator(".node").all()) seen.add(await link.getAttribute("href"));
  }
  assert.equal(seen.size, AT_COURT + 1);
  await page.getByLabel("Kind of relation").selectOption("child");
  await soon(async () => assert.equal(await drawn().count(), 4));
  await reads(page.locator(".node.retired"), [/Guest 1 \(Retired\)/]);
});

/** The text of the first row in sight. */
const topRow = (pane, rows) =>
  page.locator(pane).evaluate((element, rows) => {
    const { top } = element.getBoundingClientRect();
    return [...element.querySelectorAll(rows)].find((row) => row.getBoundingClientRect().top >= top + 5)?.textContent;
  }, rows);

async function scrollFar(pane, rows) {
  const all = page.locator(pane).locator(rows);
  await all.first().waitFor();
  assert((await all.count()) < 150, "the whole list was drawn at once");
  await soon(async () => {
    await page.locator(pane).evaluate((element) => element.scrollBy(0, 2000));
    assert((await all.count()) > 200);
  });
  await all.nth(170).evaluate(async (row) => {
    // Rows take their true height only once they have been in sight.
    for (let i = 0; i < 3; i++) await new Promise((resolve) => requestAnimationFrame(resolve, row.scrollIntoView()));
  });
  return topRow(pane, rows);
}

test("a long list grows as it is scrolled, and is as it was left after going back or returning to its view", async () => {
  await goTo(page, "#/query");
  const name = await scrollFar(".cast-list", "li");
  await openView(page, "Timeline");
  const event = await scrollFar("main", ".event");
  await page.goBack();
  await soon(async () => assert.equal(await topRow(".cast-list", "li"), name));
  await openView(page, "Timeline");
  await soon(async () => assert.equal(await topRow("main", ".event"), event));
});

test("a search lists more than its first page, and the reader reads on", async () => {
  await goTo(page, "#/query?q=walked");
  await page.locator(".hit").first().waitFor();
  await soon(async () => {
    await page.locator(".query-detail").evaluate((element) => element.scrollBy(0, 4000));
    assert.equal(await page.locator(".list-end").count(), 0);
  });
  const chapters = await page.locator(".hit small").allTextContents();
  assert.equal(new Set(chapters.map((place) => place.match(/\d+/)[0])).size, 30);
  await goTo(page, "#/read?at=29");
  await page.getByRole("link", { name: "Chapter 30" }).press("Enter");
  await reads(page.locator(".reader-scroll:focus h1"), [/Chapter 30/]);
});
