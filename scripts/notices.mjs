// The licences of the libraries that a build ships, which ask to travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NPM_LIBRARIES = ["fzstd", "idb", "ini", "preact"];
const DATA = "Some pairs of traditional and simplified characters are from OpenCC, under the Apache License 2.0.\n";
const GO_MODULES = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}";

/** `run(command, args, env)` returns a program's output. */
export function notices(run) {
  const linked = run("go", ["list", "-deps", "-f", GO_MODULES, "./wasm/engine"], { GOOS: "js", GOARCH: "wasm" });
  const folders = new Map([
    ["Go, with its wasm_exec.js", run("go", ["env", "GOROOT"]).trim()],
    ...[...linked.matchAll(/^(\S+) (.+)$/gm)].map(([, path, folder]) => [path, folder]),
    ["a list of Chinese words drawn from jieba", "core/internal/lang/zh/dictionary"],
    ...NPM_LIBRARIES.map((name) => [name, join("node_modules", name)]),
  ]);
  const libraries = [...folders].map(([name, folder]) => `Mnemograph includes ${name}.\n\n${licenceIn(folder)}\n`);
  return [...libraries, DATA].join("\n\n");
}

/** Some distributions of Go keep its licence elsewhere. */
function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^(LICENSE|COPYING)/.test(name));
  return file ? readFileSync(join(folder, file), "utf8").trim() : "Its licence comes with its source.";
}
