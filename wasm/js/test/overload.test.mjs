// Local workerd cannot be made to report an overloaded object, so a stand-in gives the Worker's replies.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { open } from "mnemograph";

test("a restarted object is asked again, and an overloaded one or a rate limit is not", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    const reason = request.url.split("/")[3];
    asked.push(reason);
    response.statusCode = reason === "rate_limited" ? 429 : 503;
    response.end(JSON.stringify({ success: false, error: { type: "unavailable", message: "not now", reason } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  for (const reason of ["overloaded", "rate_limited", "restarted"]) {
    const graph = await open({ url: `http://127.0.0.1:${server.address().port}`, apiKey: "key", graph: reason });
    await assert.rejects(graph.status(), { code: "unavailable", reason });
  }
  assert.deepEqual(asked, ["overloaded", "rate_limited", "restarted", "restarted", "restarted"]);
});
