// A real llama.cpp server on the loopback address, with a small real model. Its programs must be on the PATH.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../support.mjs";
import { toGGUF } from "./gguf.mjs";

const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";

async function download(file) {
  const response = await fetch(`${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${MODEL}/resolve/main/${file}`);
  if (!response.ok) throw new Error(`${MODEL} has no ${file}: ${response.status}. Set CHAT_MODEL to a GGUF file.`);
  return Buffer.from(await response.arrayBuffer());
}

/** The path of the chat model, which is downloaded and converted once. */
export async function chatModel() {
  const path = process.env.CHAT_MODEL ?? join(ROOT, ".cache/models/chat.gguf");
  if (existsSync(path)) return path;
  const files = ["config.json", "tokenizer.json", "tokenizer_config.json"];
  const [config, tokenizer, { chat_template }] = (await Promise.all(files.map(download))).map((json) =>
    JSON.parse(json),
  );
  const weights = await download("model.safetensors");
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.full`, toGGUF({ config, tokenizer, chatTemplate: chat_template, weights }));
  execFileSync("llama-quantize", [`${path}.full`, `${path}.part`, "Q8_0"], { stdio: "ignore" });
  await Promise.all([rm(`${path}.full`), rename(`${path}.part`, path)]);
  return path;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts llama-server with those arguments, and resolves once its model is loaded. */
export async function llamaServer(args) {
  const port = await freePort();
  const server = spawn("llama-server", ["--host", "127.0.0.1", "--port", port, ...args].map(String), {
    stdio: "ignore",
  });
  await once(server, "spawn");
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error("llama-server stopped before it was ready");
    await setTimeout(200);
  }
  return { baseUrl: `${origin}/v1`, stop: () => server.kill("SIGKILL") };
}
