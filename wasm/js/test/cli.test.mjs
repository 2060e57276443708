import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { CLI, ROOT, scratch, start } from "./support.mjs";

/** A user in an empty folder, which is also their home. */
function newUser() {
  const cwd = scratch();
  const attempt = (args, { env, input } = {}) =>
    start(process.execPath, [CLI, ...args], { cwd, input, env: { HOME: cwd, ...env } }).ended;
  const run = async (args, options) => {
    const { status, stdout, stderr } = await attempt(args, options);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  return {
    attempt,
    run,
    json: async (args, options) => JSON.parse(await run(args, options)),
    path: (name) => join(cwd, name),
    files: () => readdirSync(cwd),
    stored: (dir = "memory_graph_data") => JSON.parse(readFileSync(join(cwd, dir, "memory_graph.json"), "utf8")),
    async fails(args, status, message, options) {
      const outcome = await attempt(args, options);
      assert.equal(outcome.status, status, `${args}: ${outcome.stderr}`);
      assert.match(outcome.stderr, message);
      return outcome.stdout;
    },
  };
}

describe("the command", { concurrency: 2 }, () => {
  test("a folder's subfolders are volumes and chapters", async () => {
    const { json, path } = newUser();
    const scenes = ["Part 1/Chapter 1/a.md", "Part 1/Chapter 1/b.md", "Part 2/Chapter 1.md", ".trash/c.md"];
    for (const [i, name] of scenes.entries()) {
      mkdirSync(dirname(path(`book/${name}`)), { recursive: true });
      writeFileSync(path(`book/${name}`), `Ann walked ${i} miles.`);
    }
    for (const given of [["book"], ["book/Part 2", "book/Part 1"]]) {
      const { data } = await json(["ingest", ...given, "--dry-run", "--json"]);
      const read = data.chapters.map(({ ch, title, chars }) => `${ch} ${title} ${chars}`);
      assert.deepEqual(read, ["1 Chapter 1 40", "2 Chapter 1 19"]);
    }
  });

  test("a writer's routine", async () => {
    const { run, json, path, stored, fails } = newUser();
    mkdirSync(path("book"));
    writeFileSync(path("book/1.txt"), "Chapter 1\n\nOn 2024-10-01 Ann met Bob at the harbour.\n");
    writeFileSync(path("book/2.txt"), "\ufeffChapter 2\r\n\r\nOn 2024-10-03 Bob sailed.\r\n", "utf16le");
    writeFileSync(path("book/.DS_Store"), "\0");
    assert.match(await run(["init", "--name", "Tides"]), /"Tides" is ready in .*memory_graph\.json/);
    const report = await run(["ingest", "book", "./book/1.txt", "--entities", "Ann,Bob"]);
    assert.match(report, /2 added.*rules/s);
    assert.deepEqual(Object.keys(stored().entities).sort(), ["Ann", "Bob"]);

    await run(["call", "relation_update", '{"from": "Ann", "to": "Bob", "type": "sister"}']);
    await run(["call", "entityUpdate", "-"], { input: '{"name": "Ann", "aliases": ["Nan"], "tags": {"age": 30}}' });
    await run(["retire", "Bob", "--reason", "cut \x1b[2J", "--ch", "2"]);
    assert.equal(stored().entities.Bob.status, "retired");
    const ann = await run(["query", "Nan", "--hops", "2"]);
    assert.match(ann, /age: 30.*Nan.*Ann -sister-> Bob \[retired: cut \ufffd\[2J\].*harbour.*Bob \(1\)/s);
    assert.match(await run(["status"]), /Retired\n {2}Bob \(character\) \[retired: cut/);
    assert.match(await run(["check", "--strict"]), /notice: .*retired_reference/);
    assert.match(await run(["revive", "Bob"]), /active/);
    assert.match(await run(["timeline", "--limit=1"]), /\(ch 1\) \[2024-10-01\].*\n1 of 2 shown/);

    await run(["export", "-o", "copy.json"]);
    await run(["--dir", "other", "import", "copy.json"]);
    assert.equal((await json(["status", "--dir", "other", "--json"])).data.docs, 2);
    await fails(["export", "-o", "memory_graph_data/memory_graph.json"], 1, /holds the graph itself/);
  });

  test("chapters go by the author's numbers, and --ch by their place", async () => {
    const { run, json, attempt } = newUser();
    const headings = [
      "Book One\n\nChapter 1",
      "Interlude",
      "Chapter 2",
      "Book Two\n\nChapter 1: Tide",
      "Chapter 2",
      "Chapter 3",
    ];
    const bodies = ["Rain fell.", "Snow lay deep.", "Ann rowed out.", "Gulls cried.", "Ann came home.", "Night came."];
    const book = (kept) => kept.map((i) => `${headings[i]}\n\n${bodies[i]}`).join("\n\n");
    assert.match(
      await run(["ingest", "-", "--entities", "Ann"], { input: book([0, 1, 2, 3, 4, 5]) }),
      /added +Interlude/,
    );
    assert.match(await run(["query", "Ann"]), /from Book One, ch 2 to Book Two, ch 2/);
    const lastCh = async (asOf) => (await json(["status", "--as-of", asOf, "--json"])).data.lastCh;
    const typed = ["interlude", "1:2", "Book Two, ch. 2", "tide", "3", "40"];
    for (const [i, ch] of [2, 3, 5, 4, 6, 6].entries()) assert.equal(await lastCh(typed[i]), ch, typed[i]);
    assert.match((await attempt(["status", "--as-of", "2"])).stderr, /several chapters.*"Book One, chapter 2"/);
    assert.equal((await json(["retire", "Ann", "--chapter", "5", "--json"])).data.retiredCh, 8);
    assert.equal((await json(["retire", "Ann", "--ch", "5", "--json"])).data.retiredCh, 5);

    const input = book([0, 2, 3, 4, 5]);
    assert.match(await run(["ingest", "-"], { input }), /missing +Interlude\nTo delete/);
    assert.match(await run(["ingest", "-", "--remove-missing"], { input }), /removed +Interlude/);
  });

  test("an export that does not fit leaves the previous one", { skip: process.platform === "win32" }, async () => {
    const { run, path, files } = newUser();
    await run(["ingest", "-"], { input: "Ann went to sea. ".repeat(500) });
    writeFileSync(path("copy.json"), "the previous export");
    const limited = ["-c", 'ulimit -f 2 && exec "$@"', "sh", process.execPath, CLI, "export", "-o", "copy.json"];
    const { status, stderr } = await start("sh", limited, { cwd: path("."), env: { HOME: path(".") } }).ended;
    assert.deepEqual([status, /could not write copy.json/.test(stderr)], [1, true]);
    assert.equal(readFileSync(path("copy.json"), "utf8"), "the previous export");
    assert.deepEqual(files(), ["copy.json", "memory_graph_data"]);
  });

  test("threads, the brief and a strict check", async () => {
    const { run, attempt, path } = newUser();
    await run(["ingest", "-", "--ch", "1", "--entities", "Ann"], { input: "Ann went to sea." });
    await run(["call", "thread_update", '{"name": "the key", "ch": 1, "due": 5}']);
    assert.match(await run(["threads"]), /the key \(planted, due by ch 5\)/);
    assert.match(await run(["brief", "Ann"]), /Ann/);
    await run(["call", "entity_update", '{"name": "Ann", "tags": {"status": "dead"}, "ch": 1}']);
    writeFileSync(path("draft.txt"), '\ufeff"Good morning," said Ann.', "utf16le");
    const { status, stdout } = await attempt(["check", "--strict", "--draft", "draft.txt"]);
    assert.match(stdout, /^error: /);
    assert.equal(status, 1);
  });

  test("a strict check passes a likely slip and fails a flat contradiction", async () => {
    const { run, attempt } = newUser();
    const write = (ch, input) => run(["ingest", "-", "--ch", ch, "--entities", "Ann"], { input });
    await write("1", "Ann was born in Leeds. Ann had green eyes.");
    await write("2", "Ann was born in Bristol.");
    assert.match(await run(["check", "--strict"]), /^warning: /);
    await write("3", "Ann had brown eyes.");
    const { status, stdout } = await attempt(["check", "--strict"]);
    assert.match(stdout, /^error: .*eyes/);
    assert.equal(status, 1);
    assert.equal((await attempt(["check", "--strict", "--limit", "0"])).status, 1);
  });

  test("a revision says what later chapters relied on", async () => {
    const { run } = newUser();
    const write = (ch, input) => run(["ingest", "-", "--ch", ch, "--entities", "Ann"], { input });
    await write("1", "Ann went to sea.");
    assert.doesNotMatch(await write("2", "Ann came home."), /Gone/);
    assert.match(await write("1", "It rained."), /\(ch 1\) the first appearance of Ann \(needed by ch 2\)/);
    assert.match(await run(["brief", "Ann", "--language", "ja"]), /人物の現状/);
  });

  test("an agent's routine, with Human-Like Memory's variables", async () => {
    const { json } = newUser();
    const as = (agent, more) => ({ env: { HUMAN_LIKE_MEM_AGENT_ID: agent, ...more } });
    assert.equal((await json(["save", "- I drink green tea", "Noted."], as("a"))).memoriesCount, 2);
    const batch = JSON.stringify([{ role: "user", content: "我喜欢 black tea" }]);
    await json(["save-batch"], { ...as("b"), input: Buffer.from(`\ufeff${batch}`, "utf16le") });

    const { success, count, memories } = await json(["recall", "black", "tea"], as("b"));
    assert.deepEqual([success, count, memories[0].content], [true, 1, "我喜欢 black tea"]);
    assert.ok(memories[0].score >= 0.5 && memories[0].timestamp);
    assert.equal((await json(["search", "tea"])).count, 2);
    assert.equal((await json(["search", "tea"], as("", { HUMAN_LIKE_MEM_LIMIT_NUMBER: "1" }))).count, 1);
  });

  test("Human-Like Memory's switches turn saving and recalling off", async () => {
    const { json, fails, files } = newUser();
    const off = (name) => ({ env: { [`HUMAN_LIKE_MEM_${name}_ENABLED`]: "false" } });
    assert.equal((await json(["save", "I drink tea"], off("ADD"))).memoriesCount, 0);
    assert.equal((await json(["save-batch"], { ...off("ADD"), input: "[]" })).memoriesCount, 0);
    await fails(["save", "hi"], 1, /true or false/, { env: { HUMAN_LIKE_MEM_ADD_ENABLED: "flase" } });
    await fails(["save", "hi", "--user-id", "ann"], 2, /--dir/);
    assert.deepEqual(files(), []);
    await json(["save", "I drink tea"]);
    assert.equal((await json(["recall", "tea"], off("RECALL"))).count, 0);
    assert.equal((await json(["recall", "tea", "--recall-enabled", "true"], off("RECALL"))).count, 1);
  });

  test("every command in SKILL.md runs", async () => {
    const { path } = newUser();
    writeFileSync(path("manuscript.txt"), "Chapter 1\n\nAnn met Bob.");
    writeFileSync(path("chapter.txt"), "Bob left.");
    const blocks = readFileSync(join(ROOT, "SKILL.md"), "utf8").matchAll(/```sh\n(.*?)```/gs);
    const script = ['mnemograph() { "$NODE" "$CLI" "$@"; }', ...Array.from(blocks, (block) => block[1])].join("\n");
    const env = { HOME: path("."), NODE: process.execPath, CLI };
    const { status, stdout, stderr } = await start("sh", ["-ec", script], { cwd: path("."), env }).ended;
    assert.equal(status, 0, stderr);
    assert.match(stdout, /lighthouse keeper.*Bob \(character\) \[retired: merged into Ann\]/s);
  });

  test("where there is no graph, reads and mistakes create nothing", async () => {
    const { fails, json, files } = newUser();
    for (const args of [["status"], ["query", "Ann"], ["retire", "Ann"], ["export"]]) await fails(args, 1, /init/);
    assert.equal(JSON.parse(await fails(["call", "entities"], 1, /init/)).error.type, "not_found");
    await fails(["ingest", "missing.txt"], 1, /no file missing\.txt/);
    await fails(["save-batch"], 1, /expected a list/, { input: "hello" });
    await fails(["call", "comit", "{}"], 1, /"commit"/);
    await json(["call", "ingest", '{"text": "Ann left.", "dryRun": true}']);
    assert.deepEqual(await json(["recall", "tea"]), { success: true, count: 0, memories: [] });
    assert.deepEqual(files(), []);
  });

  test("a first write that only mentions a dry run is stored", async () => {
    const { run, stored } = newUser();
    await run(["call", "ingest", '{"text": "Ann left.", "dry_run": "false"}']);
    assert.equal(stored().meta.docs, 1);
  });

  test("help, and mistakes in the command line", async () => {
    const { run, fails } = newUser();
    assert.match(await run(["--help"]), /save-batch.*MNEMOGRAPH_URL/s);
    assert.match(await run(["ingest", "-h"]), /--no-llm/);
    assert.match(await run(["--version"]), /^\d+\.\d+\.\d+\n$/);
    await fails(["frobnicate"], 2, /unknown command/);
    await fails(["status", "--hops", "2"], 2, /status has no flag --hops/);
    await fails(["init", "--name", "--json"], 2, /--name needs a value/);
    await fails(["query"], 2, /too few/);
    await fails(["save", "a", "b", "c"], 2, /too many/);
  });

  test("a damaged file is reported and left alone", async () => {
    const { fails, path } = newUser();
    writeFileSync(path("memory_graph.json"), '{"meta": ');
    const printed = await fails(["init", "--name", "x", "--dir", ".", "--json"], 1, /memory_graph\.json/);
    assert.equal(JSON.parse(printed).error.type, "corrupt");
    assert.equal(readFileSync(path("memory_graph.json"), "utf8"), '{"meta": ');
  });

  test("half of the remote settings is an error, never a local graph", async () => {
    const { run, fails, files, stored } = newUser();
    await fails(["save", "hi"], 1, /set MNEMOGRAPH_URL/, { env: { MNEMOGRAPH_API_KEY: "k" } });
    await fails(["save", "hi"], 1, /set MNEMOGRAPH_API_KEY/, { env: { MNEMOGRAPH_URL: "http://127.0.0.1:1" } });
    const humanLike = { env: { HUMAN_LIKE_MEM_API_KEY: "hush-hush", HUMAN_LIKE_MEM_AUTO_SAVE_ENABLED: "true" } };
    await fails(["save", "hi"], 1, /set HUMAN_LIKE_MEM_BASE_URL/, humanLike);
    const config = await run(["config"], humanLike);
    assert.match(config, /"apiKeyConfigured":true.*"autoSaveEnabled":true/);
    assert.doesNotMatch(config, /hush/);
    assert.deepEqual(files(), []);

    await run(["init", "--name", "Not for stories"], humanLike);
    await run(["init", "--name", "Local", "--dir", "~/here"], { env: { MNEMOGRAPH_API_KEY: "k" } });
    assert.deepEqual([stored().meta.name, stored("here").meta.name], ["Not for stories", "Local"]);
  });

  test("a deployment's refusal is not a reason to write locally", async (t) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      const envelope = { success: false, error: { type: "unauthorized", message: "the key is wrong" } };
      response.writeHead(401, { "content-type": "application/json" }).end(JSON.stringify(envelope));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const { fails, files } = newUser();
    const url = `http://127.0.0.1:${server.address().port}`;
    const env = { HUMAN_LIKE_MEM_BASE_URL: url, HUMAN_LIKE_MEM_API_KEY: "k", HUMAN_LIKE_MEM_USER_ID: "ann" };
    await fails(["save", "hi"], 1, /the key is wrong/, { env });
    assert.match(requests[0], /^\/v1\/graphs\/ann\//);
    assert.deepEqual(files(), []);
  });
});
