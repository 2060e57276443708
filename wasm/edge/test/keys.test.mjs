// Keys that a tenant issues for one graph, and the rate limits.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { issueKey, listKeys, open, revokeKey } from "mnemograph";
import { assertRefused, eventually, fact, KEY, OTHER_KEY, startWorker } from "./workerd.mjs";

const worker = await startWorker({ rigged: true });
after(() => worker.kill());
const { send, post, must, file } = worker;
const of = (graph) => ({ url: worker.url, apiKey: KEY, graph });
const as = (key) => ({ "x-api-key": key });

test("an issued key opens its own graph, which need not exist yet, and nothing else", async () => {
  const { key, ...shown } = await issueKey({ ...of("林/a"), label: "phone" });
  assert.deepEqual(await listKeys(of("林/a")), [shown]);
  await (await open({ ...of("林/a"), apiKey: key })).commit(fact("Ann"));
  assert.equal((await must("林/a", "introspect")).relationCount, 1);

  const add = (user_id) => send("POST", "/api/plugin/v1/add/message", { user_id, messages: ["hi"] }, as(key));
  assert.equal((await add("林/a")).status, 200);
  for (const reply of [
    await post("other", "status", {}, as(key)),
    await add("other"),
    await send("GET", "/v1/graphs", undefined, as(key)),
    await post("林/a", "keys", {}, as(key)),
  ]) {
    assertRefused(reply, 403, "unauthorized");
  }
  const moved = key.replace(Buffer.from("林/a").toString("base64url"), Buffer.from("other").toString("base64url"));
  assertRefused(await post("other", "status", {}, as(moved)), 401, "unauthorized");
  assertRefused(await post("林/a", "status", {}, as(key.replace("team", "other"))), 401, "unauthorized");
  assertRefused(await post("林/a", "save", { user: "x".repeat(1 << 19) }, as(`${key}X`)), 401, "unauthorized");
  assert.deepEqual(await listKeys({ ...of("林/a"), apiKey: OTHER_KEY }), []);
});

test("a key that was never issued wakes no object", async () => {
  const [, tenant, name, secret, seal] = (await issueKey(of("sealed"))).key.split(".");
  const asleep = Buffer.from("asleep").toString("base64url");
  const { woken } = await worker.rig("stats");
  for (const madeUp of [
    [asleep, secret, seal],
    [asleep, secret, ""],
    [asleep, secret],
  ]) {
    assertRefused(await post("asleep", "status", {}, as(["mgk", tenant, ...madeUp].join("."))), 401, "unauthorized");
  }
  assert.equal((await worker.rig("stats")).woken, woken);
  const altered = as(["mgk", tenant, name, `${secret}X`, seal].join("."));
  assertRefused(await post("sealed", "status", {}, altered), 401, "unauthorized", /not one of this deployment's/);
});

test("a read-only key changes nothing by any route", async () => {
  await must("shown", "commit", fact("Ann"));
  const { key } = await issueKey({ ...of("shown"), readOnly: true });
  const { text, status } = await file("GET", "shown", undefined, as(key));
  assert.equal(status, 200);
  const mcp = (method, params) => post("shown", "mcp", { jsonrpc: "2.0", id: 1, method, params }, as(key));
  assert.ok((await mcp("tools/list")).json.result.tools.every(({ annotations }) => annotations.readOnlyHint));
  assert.equal((await mcp("tools/call", { name: "commit", arguments: fact("Bob") })).json.result.isError, true);
  for (const reply of [
    await post("shown", "COMMIT", fact("Bob"), as(key)),
    await post("shown", "undo", {}, { ...as(key), "mnemograph-issued": "" }),
    await file("PUT", "shown", text, { ...as(key), "if-match": "*" }),
    await file("DELETE", "shown", undefined, as(key)),
  ]) {
    assertRefused(reply, 403, "unauthorized", /only read/);
  }
  assert.equal((await file("GET", "shown")).text, text);
  await assert.rejects(issueKey({ ...of("shown"), readonlyy: true }), { code: "invalid" });
});

test("a key ends when it is revoked, when it expires and when its graph is deleted", async () => {
  await must("ends", "commit", fact("Ann"));
  const [revoked, brief, last] = [
    await issueKey(of("ends")),
    await issueKey({ ...of("ends"), expiresIn: 1 }),
    await issueKey(of("ends")),
  ];
  const refused = async ({ key }) => assertRefused(await post("ends", "status", {}, as(key)), 401, "unauthorized");
  const revoke = (id) => revokeKey({ ...of("ends"), id });
  assert.deepEqual([await revoke(revoked.id), await revoke(revoked.id), await revoke("..")], [true, false, false]);
  await refused(revoked);
  await eventually(() => refused(brief));
  assert.equal((await must("ends", "status", {}, as(last.key))).relations, 1);
  await file("DELETE", "ends");
  await refused(last);
});

test("each key has its own rate limit", async () => {
  const [eager, calm] = [await issueKey(of("rate")), await issueKey(of("rate"))];
  // This route is refused at the gateway, which is quick. The count starts again each minute.
  const ask = () => send("GET", "/v1/graphs", undefined, as(eager.key));
  let [sent, limited] = [0, undefined];
  for (; !limited && sent < 3000; sent += 50) {
    limited = (await Promise.all(Array.from({ length: 50 }, ask))).find(({ status }) => status === 429);
  }
  assertRefused(limited, 429, "unavailable", /too many/);
  assert.ok(sent > 600 && limited.headers.has("retry-after"));
  await must("rate", "status", {}, as(calm.key));
});

test("a client undoes only its own writes", async () => {
  const [mine, theirs] = [await open(of("undone")), await open(of("undone"))];
  let step;
  await mine.commit(fact("Ann"), { onWrite: (written) => (step = written) });
  await theirs.commit(fact("Bob"));
  await assert.rejects(mine.undo(), { code: "conflict", reason: "anothers_write" });
  await theirs.undo();
  assert.match((await mine.undo({ step })).summary, /Ann likes tea/);
});
