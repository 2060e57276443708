// Starts the built Worker in real workerd, in a process group of its own so that it can be killed outright.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, scratch, start } from "../../js/test/support.mjs";

export const KEY = "key-of-the-team";
export const OTHER_KEY = "key-of-another-tenant";
const API_KEYS = `team:${KEY}, team:second:key ,other:${OTHER_KEY}`;

// An interrupted run must reach its exit handlers, since no signal to it reaches another process group.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export const kvKey = (graph, tenant = "team") => `${tenant}/${Buffer.from(graph).toString("base64url")}`;
export const fact = (subject, object = "tea") => ({ triplets: [{ subject, relation: "likes", object }] });

/** Runs what make edge runs, or with `rigged` the same inside rig.mjs. Other options are its environment. */
export async function startWorker({ rigged = false, STATE = scratch(), ...env } = {}) {
  const rig = JSON.stringify(join(ROOT, "wasm/edge/test/rig.mjs"));
  const args = rigged
    ? ["--input-type=module", "--eval", `await (await import("./wasm/edge/local.mjs")).serve(${rig})`]
    : ["wasm/edge/local.mjs"];
  const options = { cwd: ROOT, detached: true, env: { PORT: "0", API_KEYS, STATE, ...env } };
  const { child, printed, ended } = start(process.execPath, args, options);
  const killGroup = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid, "SIGKILL");
  process.on("exit", killGroup);
  const url = await eventually(() => {
    if (child.exitCode !== null) return new Error(`workerd did not start: ${printed.stderr}`);
    return printed.stdout.match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  }, 60_000);
  if (url instanceof Error) throw url;

  /** Sends a request with the team's key, unless the headers say otherwise. An object as the body is sent as JSON. */
  async function send(method, path, body, headers = {}) {
    // The rig's tests keep workerd busy for seconds, after which it closes idle connections as they are reused.
    const usual = { "x-api-key": KEY, connection: rigged ? "close" : undefined };
    const sent = Object.entries({ ...usual, ...headers }).filter(([, value]) => value !== undefined);
    const payload = body?.constructor === Object || Array.isArray(body) ? JSON.stringify(body) : body;
    const response = await fetch(url + path, { method, headers: sent, body: payload, duplex: "half" });
    const text = await response.text();
    const json = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }
  const pathOf = (graph) => `/v1/graphs/${encodeURIComponent(graph)}`;
  const post = (graph, action, params, headers) => send("POST", `${pathOf(graph)}/${action}`, params, headers);

  return {
    url,
    state: STATE,
    printed,
    send,
    post,
    file: (method, graph, body, headers) => send(method, pathOf(graph), body, headers),
    /** The data of an action that must succeed. */
    async must(graph, action, params, headers) {
      const { status, text, json } = await post(graph, action, params, headers);
      assert.equal(status, 200, text);
      return json.data;
    },
    /** Runs one of the commands of rig.mjs. */
    async rig(command, ...args) {
      const { status, text, json } = await send("POST", `/rig/${command}`, args);
      assert.equal(status, 200, text);
      return json;
    },
    async kill() {
      killGroup();
      process.off("exit", killGroup);
      await ended;
    },
  };
}

/** Repeats a check until it stops throwing. */
export async function eventually(check, millis = 30_000) {
  const deadline = Date.now() + millis;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}

export function assertRefused({ status, json, text }, wantedStatus, type, words = /./) {
  assert.deepEqual([status, json?.success, json?.error?.type], [wantedStatus, false, type], text);
  assert.match(json.error.message, words);
}
