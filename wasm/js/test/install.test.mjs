// The package as its users get it. npm takes the dependencies from its cache, which installing them here has filled.
import assert from "node:assert/strict";
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { launch, serve } from "./chromium.mjs";
import { ROOT, scratch, start } from "./support.mjs";

const NPM_FLAGS = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier"];
const UNCOMMITTED = /^(node_modules|dist|generated|memory_graph_data|\.git|\.cache|\.wrangler)$/;

async function run(cwd, command, args, env) {
  const { status, stdout, stderr } = await start(command, args, { cwd, env }).ended;
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

function copyOfSource() {
  const copy = scratch();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !UNCOMMITTED.test(basename(path)) });
  return copy;
}

async function install(spec, env) {
  const project = scratch();
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  cpSync(join(ROOT, "package-lock.json"), join(project, "package-lock.json")); // so that npm picks the cached versions
  await run(project, "npm", ["install", ...NPM_FLAGS, spec], env);
  return project;
}

async function expectWorking(project) {
  cpSync(join(ROOT, "examples/agent.mjs"), join(project, "agent.mjs"));
  assert.match(await run(project, process.execPath, ["agent.mjs"]), /not met.*Kyoto/s);
  assert.match(await run(project, process.execPath, ["agent.mjs"]), /I remember you.*peanuts/s);
  await run(project, join(project, "node_modules/.bin/mnemograph"), ["mcp"]);
  assert.match(readFileSync(join(project, "node_modules/mnemograph/SKILL.md"), "utf8"), /^---\nname: mnemograph/);
}

let packed;
before(async () => {
  const source = copyOfSource();
  symlinkSync(realpathSync(join(ROOT, "node_modules")), join(source, "node_modules"));
  const tarball = (await run(source, "npm", ["pack", "--silent", ...NPM_FLAGS])).trim();
  const noGo = scratch();
  writeFileSync(join(noGo, "go"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  packed = await install(join(source, tarball), { PATH: noGo + delimiter + process.env.PATH });
});

test("from npm pack, without Go", () => expectWorking(packed));

test("from a git URL", async () => {
  const source = copyOfSource();
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]]) await run(source, "git", args);
  await expectWorking(await install(`git+${pathToFileURL(source)}`));
});

test("its types take good calls and refuse bad ones, in Node and in browsers", async () => {
  writeFileSync(
    join(packed, "typed.ts"),
    `import { type Graph, open, tools } from "mnemograph";
     const graph: Graph = await open({ file: "graph.json" });
     const id: string = (await graph.taskCreate({ task_id: "a", description: "b" })).taskId;
     await graph.taskCreate({ taskId: id, description: "b", infoNodes: ["c"] });
     const docs: number = (await graph.call("status", { as_of: null })).docs;
     await graph.call(tools[docs].name, {});
     // @ts-expect-error the id is missing
     await graph.taskCreate({ description: "b" });
     // @ts-expect-error there is no such mode
     await graph.purge({ criteria: { subject: "a" }, mode: "gentle" });
     // @ts-expect-error there is no such field
     (await graph.status()).pages;`,
  );
  const forNode = ["--module", "nodenext", "--lib", "es2022", "--types", "node"];
  const forBrowsers = ["--module", "preserve", "--lib", "es2022,dom"];
  const common = ["--strict", "--noEmit", "--target", "es2022", "--typeRoots", join(ROOT, "node_modules/@types")];
  for (const flags of [forNode, forBrowsers]) {
    await run(packed, join(ROOT, "node_modules/.bin/tsc"), [...common, ...flags, "typed.ts"]);
  }
});

test("through a bundler, for a browser and for Node", async (t) => {
  const bundle = (name, source, options) => {
    const stdin = { contents: source, resolveDir: packed };
    const outfile = join(packed, "out", name);
    return build({ stdin, outfile, bundle: true, minify: true, format: "esm", logLevel: "silent", ...options });
  };
  const source = (place) => `
    import { open } from "mnemograph";
    import wasm from "mnemograph/mnemograph.wasm";
    const graph = await open({ ${place}, wasm: new URL(wasm, import.meta.url) });
    export const { name } = await graph.init({ name: "Bundled" });`;
  const loader = { ".wasm": "file" };
  await bundle("page.js", source('indexedDB: "a"'), { loader });
  await bundle("server.js", source(`file: ${JSON.stringify(join(packed, "a.json"))}`), { loader, platform: "node" });
  assert.doesNotMatch(readFileSync(join(packed, "out/page.js"), "utf8"), /inputSchema"?:|"node:/);

  assert.equal((await import(pathToFileURL(join(packed, "out/server.js")))).name, "Bundled");
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await serve(join(packed, "out")));
  assert.equal(await page.evaluate(async () => (await import("/page.js")).name), "Bundled");
});
