// The real AI SDK, LangGraph and Vite. The language model is the AI SDK's own mock.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { generateText, simulateReadableStream, stepCountIs, streamText, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { open } from "mnemograph";
import { memoryMiddleware, memoryTools } from "mnemograph/ai";
import { MnemographStore } from "mnemograph/langgraph";
import { launch } from "./chromium.mjs";
import { ROOT, scratch } from "./support.mjs";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finishReason = { unified: "stop" };
const call = (toolName, input) => ({ type: "tool-call", toolCallId: toolName, toolName, input: JSON.stringify(input) });
const contents = async (graph, scope) => (await graph.messages(scope)).messages.map(({ content }) => content).reverse();

test("the AI SDK's tools keep to their scope, and its middleware recalls and saves", async () => {
  const graph = await open();
  await graph.save({ user: "I am allergic to walnuts.", agentId: "cook" });
  const steps = [
    [
      call("commit", { triplets: [{ subject: "user", relation: "likes", object: "figs" }], agent_id: "other" }),
      call("purge", { criteria: {} }),
    ],
    [{ type: "text", text: "Fig tart, then." }],
  ];
  const chunks = [
    { type: "text-start", id: "1" },
    ...["Forty ", "minutes."].map((delta) => ({ type: "text-delta", id: "1", delta })),
    { type: "text-end", id: "1" },
    { type: "finish", finishReason, usage },
  ];
  const mock = new MockLanguageModelV3({
    doGenerate: async () => ({ content: steps.shift(), finishReason, usage, warnings: [] }),
    doStream: async () => ({ stream: simulateReadableStream({ chunks }) }),
  });
  const scope = { agentId: "cook" };
  const model = wrapLanguageModel({ model: mock, middleware: memoryMiddleware(graph, scope) });
  await generateText({ model, tools: memoryTools(graph, scope), stopWhen: stepCountIs(2), prompt: "A dessert?" });
  await streamText({ model, prompt: "How long?" }).consumeStream();

  assert.match(mock.doGenerateCalls[0].prompt[0].content, /allergic to walnuts/);
  assert.doesNotMatch(JSON.stringify(mock.doGenerateCalls[0].tools), /agentId/);
  assert.equal((await graph.recall()).relations[0].agentId, "cook");
  const turns = ["I am allergic to walnuts.", "A dessert?", "Fig tart, then.", "How long?", "Forty minutes."];
  assert.deepEqual(await contents(graph, scope), turns);
  await graph.close();
});

test("a LangGraph graph keeps items in the store, and its messages can be saved as they are", async () => {
  const graph = await open();
  const store = new MnemographStore(graph);
  const app = new StateGraph(MessagesAnnotation)
    .addNode("note", async (_, config) => {
      await config.store.put(["users", "ann"], "pet", { text: "Keeps bees", year: 2020, draft: true });
      return { messages: [new AIMessage("Noted."), new ToolMessage({ content: "done", tool_call_id: "1" })] };
    })
    .addEdge(START, "note")
    .compile({ store });
  const { messages } = await app.invoke({ messages: [new HumanMessage("I keep bees.")] });
  await graph.saveBatch({ messages, agentId: "chat" });
  assert.deepEqual(await contents(graph, { agentId: "chat" }), ["I keep bees.", "Noted.", "done"]);

  await store.put(["users", "ann"], "pet", { text: "Keeps hens", year: 2024 });
  await store.put(["users", "bob"], "pet", { text: "Keeps geese", year: 2021 });
  assert.deepEqual((await store.get(["users", "ann"], "pet")).value, { text: "Keeps hens", year: 2024 });
  const found = async (...args) => (await store.search(...args)).map(({ value }) => value.text);
  assert.deepEqual(await found(["users"], { query: "hen" }), ["Keeps hens"]);
  assert.deepEqual(await found(["users", "bob"], { query: "keeps" }), ["Keeps geese"]);
  assert.deepEqual(await found(["users"], { filter: { year: { $lt: 2022 } } }), ["Keeps geese"]);
  await store.delete(["users", "bob"], "pet");
  assert.equal(await store.get(["users", "bob"], "pet"), null);
  assert.deepEqual(await store.listNamespaces({ prefix: ["users"] }), [["users", "ann"]]);
  await graph.close();
});

for (const vite of ["vite6", "vite"]) {
  test(`the package loads its engine under the development server of ${vite}`, async (t) => {
    const root = scratch();
    for (const part of ["package.json", "dist/package"]) {
      cpSync(join(ROOT, part), join(root, "node_modules/mnemograph", part), { recursive: true });
    }
    const script = 'import { open } from "mnemograph"; window.named = open().then((g) => g.init({ name: "Served" }));';
    writeFileSync(join(root, "index.html"), `<script type="module">${script}</script>`);
    const { createServer } = await import(vite);
    const server = await createServer({ root, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } });
    await server.listen();
    const browser = await launch();
    t.after(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.evaluate(async () => (await window.named).name), "Served");
  });
}
