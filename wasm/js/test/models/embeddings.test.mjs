// Real embedding models, which the first run downloads from Hugging Face.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "mnemograph";

/** Questions that are worded unlike their answers. */
const ENGLISH = {
  "Which seafood should I avoid?": "Prawns and crab make my throat swell.",
  "What gives me headaches?": "Bright screens bring on migraines.",
};
const ALL = {
  ...ENGLISH,
  我对什么水果过敏: "一吃芒果嘴唇就肿。",
  頭が痛くなる原因は: "明るい画面で片頭痛が起きます。",
};
const CHATTER = ["How long do I boil an egg?", "The bus was late again.", "今天系统崩了三次。", "庭が草だらけです。"];

for (const [embeddings, answers] of [
  ["local", ALL],
  [{ model: "Xenova/all-MiniLM-L6-v2" }, ENGLISH],
]) {
  test(`${embeddings.model ?? embeddings} finds paraphrases, and claims no answer where there is none`, async () => {
    for (const [query, answer] of Object.entries(answers)) {
      const graph = await open({ embeddings });
      await graph.saveBatch({ messages: [answer, ...CHATTER].map((content) => ({ role: "user", content })) });
      const { results, warnings } = await graph.search({ query });
      assert.deepEqual([warnings, results[0].content], [undefined, answer]);
      assert.deepEqual((await graph.search({ query: "What is my blood type?", minScore: 0.5 })).results, []);
      await graph.close();
    }
  });
}
