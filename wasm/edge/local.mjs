// Runs the built Worker in workerd on 127.0.0.1, as wrangler.jsonc describes it, with no account and no network.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";

const here = fileURLToPath(new URL(".", import.meta.url));
const config = JSON.parse(readFileSync(join(here, "wrangler.jsonc"), "utf8").replace(/^\s*\/\/.*/gm, ""));
const main = resolve(here, config.main);

/** Serves until it is told to stop. Settings come from the environment; `wrapper` is a module to run around the Worker. */
export async function serve(wrapper) {
  const { PORT, STATE } = process.env;
  const state = resolve(STATE || join(here, "../../.wrangler/state"));
  // No quota applies here, so KV follows closely.
  const settings = { ...config.vars, API_KEYS: "", EMBEDDINGS_API_KEY: "", PUBLISH_SECONDS: "2" };
  for (const name of Object.keys(settings)) settings[name] = process.env[name] || settings[name];

  const miniflare = new Miniflare({
    name: config.name,
    host: "127.0.0.1",
    port: Number(PORT || 8787),
    cf: false,
    telemetry: { enabled: false },
    compatibilityDate: config.compatibility_date,
    modulesRoot: resolve(here, "../.."),
    modules: [
      ...(wrapper ? [{ type: "ESModule", path: wrapper }] : []),
      { type: "ESModule", path: main },
      { type: "CompiledWasm", path: join(main, "../edge.wasm") },
    ],
    assets: { directory: resolve(here, config.assets.directory), routerConfig: { has_user_worker: true } },
    bindings: settings,
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    defaultPersistRoot: state,
  });

  try {
    console.log(`Mnemograph is at ${(await miniflare.ready).origin}, and keeps its graphs in ${state}`);
  } catch (error) {
    const inUse = /address already in use/i.test(error.message);
    console.error(inUse ? `port ${PORT || 8787} is in use; choose another, as in make edge PORT=8788` : error.message);
    process.exit(1);
  }
  if (!settings.API_KEYS) console.log("No key is set, so every data route refuses. Try make edge API_KEYS=team:secret");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await serve();
