import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, scratch, start } from "../../js/test/support.mjs";

test("wrangler deploy --dry-run passes", async () => {
  const [home, outdir] = [scratch(), scratch()];
  const env = {
    XDG_CONFIG_HOME: home,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const args = ["deploy", "--config", "wasm/edge/wrangler.jsonc", "--dry-run", "--outdir", outdir];
  const { status, stdout, stderr } = await start("node_modules/.bin/wrangler", args, { cwd: ROOT, env }).ended;
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /GRAPHS \(GraphObject\)/);
  assert.match(stdout, /GRAPH_FILES/);
  assert.ok(readdirSync(outdir).includes("edge.wasm"));
});
