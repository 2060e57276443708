// The sample story in each language, IME input, both themes, a phone's width and accessibility.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { button, goTo, reads } from "./writer.mjs";

const site = await startSite();

/** Each view, and something in it that shows it has loaded. */
const VIEWS = {
  "#/ingest": ".rows li",
  "#/ingest?tab=cast": ".first-mention .quote",
  "#/query?name=LEAD": ".node[data-type]",
  "#/query?tab=map": ".seat",
  "#/timeline": ".stop",
  "#/check": ".passages",
  "#/check?tab=threads": ".empty",
  "#/check?tab=draft&at=2": "aside .chapter-text",
  "#/check?tab=brief": ".brief",
  "#/read": ".chapter-text a",
};

async function withSample(options, label) {
  const visit = await site.visit(options);
  await button(visit.page, label).waitFor();
  await assertAccessible(visit.page, "the first screen");
  await button(visit.page, label).press("Enter");
  const lead = await visit.page.locator(".cast-list li .clipped").first().textContent();
  async function eachView(inspect) {
    for (const [hash, ready] of Object.entries(VIEWS)) {
      await goTo(visit.page, hash.replace("LEAD", lead.trim()));
      await visit.page.locator(ready).first().waitFor();
      await inspect(hash);
    }
  }
  return { ...visit, eachView };
}

const ground = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test("in English, no view has a serious accessibility fault, and the theme is chosen by keyboard", async () => {
  const { page, problems, context, eachView } = await withSample({}, "Try a sample story");
  await eachView((hash) => assertAccessible(page, hash));
  await button(page, "Export and import").press("Enter");
  await page.getByRole("menuitem", { name: "Import a file" }).press("Enter");
  await page.getByRole("dialog").waitFor();
  await assertAccessible(page, "a dialog");
  await page.keyboard.press("Escape");
  const light = await ground(page);
  await button(page, "Language and theme").press("Enter");
  await page.getByRole("menu").waitFor();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  assert.notEqual(await ground(page), light);
  await button(page, "Language and theme").and(page.locator(":focus")).press("Enter");
  await page.getByRole("menuitemradio", { name: "日本語" }).click();
  await page.getByRole("link", { name: "年表" }).waitFor();
  assert.deepEqual(problems, []);
  await context.close();
});

test("in Chinese, on a dark phone, every view fits, is accessible and has no English in it", async () => {
  const phone = { locale: "zh-CN", colorScheme: "dark", viewport: { width: 375, height: 700 } };
  const { page, problems, context, eachView } = await withSample(phone, "试读示例故事");
  await eachView(async (hash) => {
    const fits = (parts) => parts.every((part) => part.scrollWidth <= part.clientWidth);
    assert(await page.locator("html, .header, main").evaluateAll(fits), `${hash} scrolls sideways`);
    assert.doesNotMatch((await page.locator("#app").innerText()).replace(/token|Markdown|Word/g, ""), /[a-z]{3}/, hash);
    await assertAccessible(page, hash);
  });
  assert.deepEqual(problems, []);
  await context.close();
});

test("in Japanese, the Enter that ends a composition does nothing else", async () => {
  const { page, problems, context } = await withSample({ locale: "ja-JP" }, "サンプルを試す");
  const ime = await context.newCDPSession(page);
  async function compose(reading, text) {
    await ime.send("Input.imeSetComposition", { text: reading, selectionStart: 3, selectionEnd: 3 });
    await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await ime.send("Input.insertText", { text });
  }
  await button(page, "別名を追加").click();
  await compose("あかり", "灯守");
  assert.equal(await page.getByRole("textbox", { name: "別名を追加" }).inputValue(), "灯守");
  await page.keyboard.press("Enter");
  await button(page, "灯守").waitFor();

  await page.getByRole("searchbox").focus();
  await compose("あかり", "灯守");
  await page.waitForURL(/q=/);
  assert.equal(decodeURI(new URL(page.url()).hash), "#/query?q=灯守");
  await page.keyboard.press("Enter");
  await page.waitForURL(/name=/);

  await goTo(page, "#/check");
  await reads(page.locator(".finding-message").first(), [/第\d章/]);
  assert.deepEqual(problems, []);
  await context.close();
});
