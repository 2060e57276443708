// Builds the page twice from index.html: as a site in dist/site, and as the one file dist/mnemograph.html.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { compress, init } from "@bokuweb/zstd-wasm";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const SITE = "dist/site";
const ZSTD_LEVEL = 18;
const common = { bundle: true, minify: true, target: "es2022", charset: "utf8", write: false, outdir: SITE };

const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** The page reads again after a write, so it has to know which actions are writes. */
async function actionTable() {
  const { outputFiles } = await build({ ...common, entryPoints: ["wasm/js/generated/actions.ts"], format: "esm" });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).actions;
}

async function bundleWorker() {
  const options = { entryPoints: ["web/engine/worker.ts"], format: "iife", define: { "import.meta.url": '""' } };
  return (await build({ ...common, ...options })).outputFiles[0].text;
}

async function bundlePage(enginePath) {
  const define = {
    WORKER_SOURCE: JSON.stringify(worker),
    ENGINE_PATH: JSON.stringify(enginePath),
    WRITE_ACTIONS: JSON.stringify(writeActions),
  };
  const options = { entryPoints: ["web/main.tsx"], entryNames: "app-[hash]", format: "esm", define };
  const { outputFiles } = await build({ ...common, ...options });
  const [script, style] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)));
  return { script, style };
}

/** Models and endpoints are wherever the user says, so connect-src cannot name them. Nothing else may load. */
function policy(scripts, styles) {
  return [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    "connect-src 'self' https: http:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Swaps the template's own scripts and style sheets for the built ones. */
function page({ csp, head, body }) {
  return readFileSync("index.html", "utf8")
    .replace(/\s*(<script\b[^>]*><\/script>|<link\b[^>]*rel="stylesheet"[^>]*>)/g, "")
    .replace(/<meta charset[^>]*>/i, (tag) => `${tag}\n<meta http-equiv="Content-Security-Policy" content="${csp}">`)
    .replace(
      "</head>",
      () => `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">\n${head}\n</head>`,
    )
    .replace("</body>", () => `${body}\n<!--\n${readFileSync("dist/package/NOTICES.txt")}-->\n</body>`);
}

async function buildSite() {
  // Names carry a hash of the content, so that an update never mixes old and new files.
  // The engine's does not end in .zst, which some hosts would have the browser unpack before the page does.
  const enginePath = `engine-${sha256(engine, "hex").slice(0, 8)}.bin`;
  const { script, style } = await bundlePage(enginePath);
  const html = page({
    csp: policy("'self'", "'self'"),
    head: `<link rel="manifest" href="manifest.json">\n<link rel="stylesheet" href="${basename(style.path)}">`,
    body: `<script type="module" src="${basename(script.path)}"></script>`,
  });
  const site = new Map([
    ...[script, style].map(({ path, contents }) => [basename(path), contents]),
    [enginePath, engine],
    ["index.html", html],
    ["icon.svg", icon],
    ["manifest.json", readFileSync("web/offline/manifest.json")],
  ]);
  return site.set("service-worker.js", await bundleServiceWorker(site));
}

/** The worker lists each file with its hash, so it changes whenever any of them does. */
async function bundleServiceWorker(site) {
  const files = [...site].map(([name, data]) => [name === "index.html" ? "./" : name, sha256(data, "base64")]);
  const define = { FILES: JSON.stringify(files), VERSION: JSON.stringify(sha256(String(files), "hex").slice(0, 12)) };
  return (await build({ ...common, entryPoints: ["web/offline/worker/service-worker.ts"], define })).outputFiles[0]
    .text;
}

async function buildOneFile() {
  const { script, style } = await bundlePage(null);
  const hashed = (source) => `'sha256-${sha256(source, "base64")}'`;
  const css = style.text;
  return page({
    csp: policy(hashed(script.text), hashed(css)),
    head: `<style>${css}</style>`,
    body: `<script type="text/plain" id="engine">${engine.toString("base64")}</script>
<script type="module">${script.text}</script>`,
  });
}

const icon = readFileSync("web/offline/icon.svg");
// Packed here, since some hosts compress no file this large. Go's code repeats itself far beyond the reach of gzip,
// which leaves a third more.
await init();
const engine = Buffer.from(compress(readFileSync("dist/package/mnemograph.wasm"), ZSTD_LEVEL));
const writeActions = (await actionTable()).flatMap(({ writes, spellings }) => (writes ? spellings : []));
const worker = await bundleWorker();
const [site, oneFile] = await Promise.all([buildSite(), buildOneFile()]);
rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const [name, data] of site.set("mnemograph.html", oneFile)) writeFileSync(`${SITE}/${name}`, data);
writeFileSync("dist/mnemograph.html", oneFile);
