// Builds the Worker into dist/edge. It uses Go's loader as the package's build leaves it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildWasm } from "../../scripts/wasm/build.mjs";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

// net/http links HTTP/2, which a Worker never runs.
const GOFLAGS = `${process.env.GOFLAGS ?? ""} -tags=nethttpomithttp2`;

const run = (command, args, env) =>
  execFileSync(command, args, { env: { ...process.env, GOFLAGS, ...env }, stdio: "inherit" });
buildWasm(run, "./wasm/edge", "dist/edge/edge.wasm", `-X mnemograph/wasm/edge/api.Version=${version}`);

await build({
  entryPoints: ["wasm/edge/worker/index.ts"],
  outfile: "dist/edge/worker.js",
  bundle: true,
  format: "esm",
  target: "es2024",
  external: ["./edge.wasm"],
  logLevel: "warning",
});
