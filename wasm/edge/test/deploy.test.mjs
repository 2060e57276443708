import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, scratch, start } from "../../js/test/support.mjs";

test("make deploy passes a dry run, from a copy of the tracked configuration", async () => {
  const [home, outdir] = [scratch(), scratch()];
  const env = {
    XDG_CONFIG_HOME: home,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const args = ["--old-file=worker", "deploy", `ARGS=--dry-run --outdir ${outdir}`];
  const { status, stdout, stderr } = await start("make", args, { cwd: ROOT, env }).ended;
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /GRAPHS \(GraphObject\)/);
  assert.match(stdout, /GRAPH_FILES.*ISSUED_KEY_RATE/s);
  assert.match(stdout, /--config dist\/edge\/wrangler.jsonc/);
  assert.ok(readdirSync(outdir).includes("edge.wasm"));
});
