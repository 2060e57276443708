// Real failures of the engine, as a Chinese or a Japanese reader is told of them.
import { test } from "node:test";
import { modelServer } from "../../wasm/js/test/model-server.mjs";
import { startSite } from "./harness.mjs";
import { button, choose, dropFile, goTo, reads, submitDialog } from "./writer.mjs";

const site = await startSite();
const file = (name, bytes) => ({ name, buffer: Buffer.from(bytes, "latin1") });

/** Each file, and how its explanation starts. */
const UNREADABLE = [
  [file("a.pdf", "%PDF-1.7\n"), "PDF 保存的"],
  [file("b.doc", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "这是旧版 Word"],
  [file("c.docx", "PK\x03\x04\x14\0\0\0cut short"), "文件已损坏"],
  [file("d.rar", "Rar!\x1A\x07\0"), "无法直接打开"],
  [file("e.mobi", `${"\0".repeat(60)}BOOKMOBI`), "无法读取 Kindle"],
  [file("f.png", "\x89PNG\r\n"), "这不是稿件"],
  [file("g.bin", "\0\x01\x02\xFF\0\0\x03".repeat(99)), "这不是文本"],
];

test("a file that is no manuscript is named, and explained in Chinese", async () => {
  const { page, context } = await site.visit({ locale: "zh-CN" });
  await page.locator(".welcome").waitFor();
  for (const [unreadable, start] of UNREADABLE) {
    await dropFile(page, unreadable);
    await reads(page.getByRole("alert"), [new RegExp(`^“${unreadable.name}”: ${start}`)]);
  }
  await dropFile(page, file("h.txt", ""));
  await reads(page.getByRole("alert"), [/文件里没有文字/]);
  await context.close();
});

test("a damaged backup, a slip in a form and a model out of reach are explained in Japanese", async (t) => {
  const { page, context } = await site.visit({ locale: "ja-JP" });
  await button(page, "サンプルを試す").click();
  await page.locator(".entity-header").waitFor();
  const [lead, other] = (await page.locator(".cast-list .clipped").allTextContents()).map((name) => name.trim());
  const dialog = page.getByRole("dialog");
  async function refused(pattern) {
    await dialog.locator("[type=submit]").click();
    await reads(dialog.getByRole("alert"), [pattern]);
  }

  await dropFile(page, file("cut.json", '{"entities": {"Ann'));
  await refused(/^ファイルが壊れている.*1行目/);
  await button(dialog, "キャンセル").click();
  await dropFile(page, file("sums.csv", "1,2\n3,4\n"));
  await refused(/^バックアップでも人物一覧でもありません/);
  await button(dialog, "キャンセル").click();

  await choose(page, `${lead}の操作`, "統合");
  await dialog.getByLabel("統合先").fill("誰でもない");
  await refused(/^「誰でもない」という名前は見つかりません/);
  await dialog.getByLabel("統合先").fill(lead);
  await refused(/^二つの名前は同じ/);
  await button(dialog, "キャンセル").click();
  await button(page, "確定").click();
  await goTo(page, `#/query?name=${other}`);
  await page.getByRole("heading", { name: other }).waitFor();
  for (const [name, pattern] of [
    [lead, /^同じ名前の項目/],
    ["長".repeat(501), /^名前が長すぎます.*500/],
  ]) {
    await page.locator(".entity-header h2 button").click();
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await reads(page.locator(".toast.error"), [pattern]);
  }

  await goTo(page, "#/ingest");
  await button(page, "自分のモデルに送る").click();
  await submitDialog(page, { アドレス: (await modelServer(t)).baseUrl, モデル名: "stand-in" });
  await reads(page.getByRole("alert"), [/^モデルに接続できません/]);
  await context.close();
});
