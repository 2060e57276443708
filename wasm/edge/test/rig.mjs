// Runs inside workerd, around the built Worker. It holds KV to its documented write rate, fails what it is told
// to, and lets a test look at what is stored. The gateway and the objects share an isolate, and so this state.
import worker, { GraphObject as Real } from "../../../dist/edge/worker.js";

const kv = { failEvery: 0, writes: 0, failed: 0, tooFast: 0, lastWrite: new Map() };
/** The step of storage at which to fail, counted for one graph, and how. */
let fault;
let woken = 0;
const memories = [];

const { Instance } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, {
  construct(_, args) {
    const instance = new Instance(...args);
    memories.push(instance.exports.mem);
    return instance;
  },
});

function strictKV(real, step) {
  const write = async (key, work) => {
    step();
    const tooFast = Date.now() - (kv.lastWrite.get(key) ?? 0) < 1000;
    kv.lastWrite.set(key, Date.now());
    if (tooFast) kv.tooFast++;
    if (tooFast) throw new Error("KV PUT failed: 429 Too Many Requests");
    if (++kv.writes % kv.failEvery === 0) {
      kv.failed++;
      throw new Error("KV PUT failed: 500 Internal Server Error");
    }
    await work();
    step();
  };
  return {
    get(...args) {
      step();
      return real.get(...args);
    },
    put: (key, value) => write(key, () => real.put(key, value)),
    delete: (key) => write(key, () => real.delete(key)),
  };
}

export class GraphObject extends Real {
  #state;
  #self;

  constructor(state, env) {
    const self = {};
    const step = () => {
      if (fault?.key !== self.key || fault === undefined || fault.step-- > 0) return;
      const { how } = fault;
      fault = undefined;
      if (how === "abort") state.abort("killed by the test");
      // Go catches what a call throws, but not what reading the error throws: that tears through its stack.
      if (how === "crash") throw { toString: () => new Instance() };
      throw new Error("SQLITE_FULL");
    };
    const stepped =
      (target, name) =>
      (...args) => {
        step();
        return target[name](...args);
      };
    const { storage } = state;
    const methods = ["transactionSync", "setAlarm", "deleteAlarm", "deleteAll"];
    const faulty = Object.fromEntries(methods.map((name) => [name, stepped(storage, name)]));
    super(
      { storage: { ...faulty, sql: { exec: stepped(storage.sql, "exec") } } },
      { ...env, GRAPH_FILES: strictKV(env.GRAPH_FILES, step) },
    );
    this.#state = state;
    this.#self = self;
    woken++;
  }

  async fetch(request) {
    if (new URL(request.url).pathname !== "/sql") {
      this.#self.key = request.headers.get("mnemograph-key");
      return super.fetch(request);
    }
    const [query, ...values] = await request.json();
    const bound = values.map((value) => (value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8)));
    return Response.json(this.#state.storage.sql.exec(query, ...bound).toArray());
  }
}

const commands = {
  kvGet: (env, key) => env.GRAPH_FILES.get(key),
  kvPut: (env, key, value) => env.GRAPH_FILES.put(key, value),
  failKV(_, every) {
    kv.failEvery = every;
  },
  /** Sets the next fault, and says whether the last one was never reached. */
  arm(_, next) {
    const unused = fault !== undefined;
    fault = next ?? undefined;
    return unused;
  },
  async sql(env, key, ...statement) {
    const init = { method: "POST", body: JSON.stringify(statement) };
    return (await env.GRAPHS.getByName(key).fetch("http://object/sql", init)).json();
  },
  seal: (env, hash) => String(env.GRAPHS.idFromName(`seal:${hash}`)).slice(0, 32),
  stats: () => ({
    ...kv,
    woken,
    instances: memories.length,
    peakBytes: Math.max(0, ...memories.map(({ buffer }) => buffer.byteLength)),
  }),
};

export default {
  async fetch(request, env, context) {
    const command = commands[new URL(request.url).pathname.match(/^\/rig\/(\w+)$/)?.[1]];
    if (!command) return worker.fetch(request, env, context);
    return Response.json((await command(env, ...(await request.json()))) ?? null);
  },
};
