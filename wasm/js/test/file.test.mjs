// What only the file store does. What it shares with the others is in conformance.mjs.
import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { open } from "mnemograph";
import { add, namesIn } from "./conformance.mjs";
import { diskError, interposing } from "./disk-faults.mjs";
import { scratch, startScript } from "./support.mjs";

const newFile = () => join(scratch(), "memory_graph.json");
const namesInFile = (file) => Object.keys(JSON.parse(fs.readFileSync(file, "utf8")).entities).sort();

async function store(file, name) {
  const graph = await open({ file });
  await add(graph, name);
  await graph.close();
}

test("the file and its folders are created, from a path or a URL", async () => {
  const file = join(scratch(), "新 folder", "deep", "graph.json");
  await store(pathToFileURL(file), "Ann");
  await store(pathToFileURL(file).href, "Bob");
  assert.deepEqual(namesInFile(file), ["Ann", "Bob"]);
});

test("a path that cannot be a graph is refused", async () => {
  await assert.rejects(open({ file: scratch() }), { code: "invalid", message: /is not a file/ });
  const file = newFile();
  fs.writeFileSync(file, "");
  await assert.rejects(open({ file: join(file, "graph.json") }), { code: "storage" });
});

test("an empty file is a new graph, unless it has held one", async () => {
  const file = newFile();
  fs.writeFileSync(file, "");
  await store(file, "Ann");
  fs.writeFileSync(file, "");
  await assert.rejects(open({ file }), { code: "corrupt", message: /is empty/ });
  assert.equal(fs.statSync(file).size, 0);
});

test("a link stays a link, and a private file stays private", async () => {
  const [file, link] = [newFile(), newFile()];
  fs.symlinkSync(file, link);
  await store(link, "Ann");
  fs.chmodSync(file, 0o600);
  await store(link, "Bob");
  assert.ok(fs.lstatSync(link).isSymbolicLink());
  assert.deepEqual(namesInFile(file), ["Ann", "Bob"]);
  for (const path of [file, `${file}.log`]) assert.equal(fs.statSync(path).mode & 0o777, 0o600);
});

test("the log is open only to those who may write the file", async () => {
  const file = newFile();
  const logMode = () => fs.statSync(`${file}.log`).mode & 0o777;
  await store(file, "Ann");
  fs.chmodSync(file, 0o644);
  await store(file, "Bob");
  assert.equal(logMode(), 0o600);
  const graph = await open({ file });
  for (const [mode, expected] of [
    [0o664, 0o660],
    [0o600, 0o600],
  ]) {
    fs.chmodSync(file, mode);
    await graph.status();
    assert.equal(logMode(), expected);
  }
  await graph.close();
});

/** Fails renames as Windows does while a virus scanner holds a file. */
const scanner =
  (holds) =>
  (step, [, to]) => {
    if (step === "rename" && holds(to)) throw diskError("EPERM");
  };

async function withSecret() {
  const file = newFile();
  const graph = await open({ file });
  await graph.commit({ triplets: [{ subject: "user", relation: "password", object: "swordfish" }] });
  const purge = () => graph.purge({ criteria: { relation: "password" }, mode: "hard" });
  return { file, graph, purge };
}

test("a file that a scanner holds for a moment is waited for", async () => {
  const { file, graph, purge } = await withSecret();
  let tries = 0;
  await interposing(
    scanner(() => ++tries % 5 !== 0),
    purge,
  );
  assert.doesNotMatch(fs.readFileSync(file, "utf8") + fs.readFileSync(`${file}.log`, "utf8"), /swordfish/);
  await graph.close();
  assert.deepEqual(graph.warnings, []);
});

test("a purge that was applied succeeds though the old log stays held, and no write goes to that log", async () => {
  const { file, graph, purge } = await withSecret();
  await interposing(
    scanner((path) => path === `${file}.log`),
    async () => {
      await purge();
      await assert.rejects(add(graph, "Ann"), { code: "storage" });
    },
  );
  assert.match(graph.warnings[0], /may still hold what was purged/);
  await add(graph, "Bob");
  assert.doesNotMatch(fs.readFileSync(`${file}.log`, "utf8"), /swordfish/);
  await graph.close();
  assert.deepEqual(namesInFile(file), ["Bob"]);
});

test("reading changes no file, and works on a read-only disk", async () => {
  const file = newFile();
  const theirs = JSON.stringify({ meta: { name: "Tides" }, entities: { Ann: { name: "Ann", type: "character" } } });
  fs.writeFileSync(file, theirs);
  const readOnly = (step, [, flags]) => {
    if (step === "mkdir" || (step === "open" && flags !== "r")) throw diskError("EROFS");
  };
  await interposing(readOnly, async () => {
    const graph = await open({ file });
    await assert.rejects(add(graph, "Bob"), { code: "storage", message: /disk that can be written/ });
    assert.deepEqual(await namesIn(graph), ["Ann"]);
    await graph.close();
  });
  await (await open({ file })).close();
  assert.deepEqual(fs.readdirSync(dirname(file)), ["memory_graph.json"]);
  assert.equal(fs.readFileSync(file, "utf8"), theirs);
});

test("a checkout of an older file is followed, without a warning if nothing was pending", async () => {
  const file = newFile();
  await store(file, "Ann");
  const older = fs.readFileSync(file);
  await store(file, "Bob");
  const graph = await open({ file });
  fs.writeFileSync(file, older);
  await assert.rejects(graph.undo(), { code: "not_found" });
  await add(graph, "Cid");
  await graph.close();
  assert.deepEqual([namesInFile(file), graph.warnings], [["Ann", "Cid"], []]);
});

test("an edit made during a fold is kept", async () => {
  const [file, other] = [newFile(), newFile()];
  await store(other, "Zed");
  const graph = await open({ file });
  await add(graph, "Ann");
  const editOnce = (step, [path]) => {
    if (step === "open" && path === `${file}.log.next`) fs.copyFileSync(other, file);
  };
  await interposing(editOnce, () => graph.close());
  assert.deepEqual(namesInFile(file), ["Zed"]);
  const kept = /kept as (.*)\.$/.exec(graph.warnings.at(-1))[1];
  const again = await open({ file });
  await again.import({ bytes: fs.readFileSync(kept) });
  assert.deepEqual(await namesIn(again), ["Ann", "Zed"]);
  await again.close();
});

test("a hard purge leaves no trace in the folder, and other readers follow", async () => {
  const file = newFile();
  const [graph, other] = [await open({ file }), await open({ file })];
  await graph.commit({ triplets: [{ subject: "user", relation: "password", object: "swordfish" }] });
  assert.equal((await other.search({ query: "swordfish" })).results.length, 1);
  await graph.purge({ criteria: { relation: "password" }, mode: "hard" });
  for (const entry of fs.readdirSync(dirname(file), { withFileTypes: true }).filter((entry) => entry.isFile())) {
    assert.doesNotMatch(fs.readFileSync(join(dirname(file), entry.name), "utf8"), /swordfish/);
  }
  assert.deepEqual((await other.search({ query: "swordfish" })).results, []);
});

test("the file is completed when the graph is idle", { timeout: 30_000 }, async () => {
  const file = newFile();
  const graph = await open({ file });
  await add(graph, "Ann");
  assert.deepEqual(namesInFile(file), []);
  while (namesInFile(file).length === 0) await sleep(50);
  await graph.close();
});

test("a loop of writes lets the rest of the program run", async () => {
  const graph = await open({ file: newFile() });
  let ran = false;
  setImmediate(() => {
    ran = true;
  });
  await add(graph, "Ann");
  await add(graph, "Bob");
  assert.ok(ran);
  await graph.close();
});

test("a program that forgets to close ends by itself, with the file complete", { timeout: 30_000 }, async () => {
  const file = newFile();
  const { status, stderr } = await startScript(
    `const graph = await (await import("mnemograph")).open({ file: process.argv[1] });
     graph.subscribe(() => {});
     await graph.entityUpdate({ name: "Ann" });`,
    [file],
  ).ended;
  assert.deepEqual([status, stderr, namesInFile(file)], [0, "", ["Ann"]]);
});

test("processes that write and fold at once lose nothing", async () => {
  const file = newFile();
  const writer = `
    const { open } = await import("mnemograph");
    for (let batch = 0; batch < 4; batch++) {
      const graph = await open({ file: process.argv[1] });
      for (let i = 0; i < 15; i++) await graph.entityUpdate({ name: [process.argv[2], batch, i].join("x") });
      await graph.close();
      if (graph.warnings.length > 0) throw new Error(graph.warnings);
    }`;
  const ends = await Promise.all(["A", "B", "C"].map((prefix) => startScript(writer, [file, prefix]).ended));
  for (const { status, stderr } of ends) assert.equal(status, 0, stderr);
  assert.equal(namesInFile(file).length, 3 * 4 * 15);
});

/** Blocks its thread in the middle of a write, as a long engine call would, once it has called `say`. */
const stuckWriter = (file, say) => `
  const { open } = await import(${JSON.stringify(import.meta.resolve("mnemograph"))});
  const { interpose } = await import(${JSON.stringify(import.meta.resolve("./disk-faults.mjs"))});
  const graph = await open({ file: ${JSON.stringify(file)} });
  interpose((step) => {
    if (step !== "write") return;
    ${say};
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  });
  await graph.entityUpdate({ name: "Stuck" });`;

function backdateFlags(file, millis) {
  const then = new Date(Date.now() - millis);
  for (const flag of fs.readdirSync(`${file}.lock`)) fs.utimesSync(join(`${file}.lock`, flag), then, then);
}

async function expectBlockedUntil(graph, release) {
  const write = add(graph, "Ann");
  assert.equal(await Promise.race([write, sleep(300, "blocked")]), "blocked");
  await release();
  await write;
  assert.deepEqual(await namesIn(graph), ["Ann"]);
  await graph.close();
}

test("a silent holder keeps the lock while it lives, and loses it on dying", { timeout: 30_000 }, async (t) => {
  const file = newFile();
  const graph = await open({ file });
  const { child } = startScript(stuckWriter(file, 'console.log("holding")'));
  t.after(() => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  backdateFlags(file, 120_000);
  await expectBlockedUntil(graph, () => child.kill("SIGKILL"));
});

const onLinux = { timeout: 30_000, skip: process.platform !== "linux" };
test("a terminated worker thread loses the lock", onLinux, async (t) => {
  const file = newFile();
  const graph = await open({ file });
  const source = `import { parentPort } from "node:worker_threads";${stuckWriter(file, "parentPort.postMessage(0)")}`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`));
  t.after(() => worker.terminate());
  await once(worker, "message");
  await expectBlockedUntil(graph, () => worker.terminate());
});

test("without /proc, a dead holder loses the lock though its id is in use again", { timeout: 30_000 }, async (t) => {
  const file = newFile();
  const withoutProc = `
    const fs = (await import("node:fs")).default;
    for (const name of ["readFileSync", "readlinkSync"]) {
      const real = fs[name];
      fs[name] = (path, ...rest) => real(String(path).startsWith("/proc/") ? "/absent" : path, ...rest);
    }
    (await import("node:module")).syncBuiltinESMExports();`;
  const holder = startScript(withoutProc + stuckWriter(file, 'console.log("holding")'));
  t.after(() => holder.child.kill("SIGKILL"));
  await once(holder.child.stdout, "data");
  holder.child.kill("SIGKILL");
  await holder.ended;

  // This process stands for the one that was given the id, a minute after the holder's last heartbeat.
  const [flag] = fs.readdirSync(`${file}.lock`);
  fs.renameSync(
    join(`${file}.lock`, flag),
    join(`${file}.lock`, flag.replace(`-${holder.child.pid}-`, `-${process.pid}-`)),
  );
  backdateFlags(file, process.uptime() * 1000 + 60_000);
  const write = `const graph = await (await import("mnemograph")).open({ file: process.argv[1] });
    await graph.entityUpdate({ name: "Ann" });`;
  const writer = startScript(withoutProc + write, [file]);
  t.after(() => writer.child.kill("SIGKILL"));
  assert.deepEqual([(await writer.ended).stderr, namesInFile(file)], ["", ["Ann"]]);
});

test("a holder on another machine loses the lock when its heartbeat stops", { timeout: 30_000 }, async () => {
  const file = newFile();
  const graph = await open({ file });
  fs.mkdirSync(`${file}.lock`, { recursive: true });
  fs.writeFileSync(join(`${file}.lock`, "1000000000000-elsewhere-1-1-a"), "");
  await expectBlockedUntil(graph, () => backdateFlags(file, 10_000));
});
