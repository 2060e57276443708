// What every store must do. It runs in Node and in the browser, so it imports nothing.
//
// A case gets a place: `open()` opens the graph there, and `failingWrites(work)` runs the work while nothing can be stored.

function same(actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`got ${got}, expected ${wanted}`);
}

const codeOf = (promise) =>
  promise.then(
    () => "no error",
    (error) => error.code,
  );

export const add = (graph, name, tags) => graph.entityUpdate({ name, tags });
export const namesIn = async (graph) => (await graph.entities({ limit: 1000 })).entities.map((e) => e.name).sort();
const numbered = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${100 + i}`);

/** Cases that one open graph can show. */
export const alone = {
  async "a write is read back, and undone"({ open }) {
    const graph = await open();
    await add(graph, "林晚");
    await add(graph, "Ann");
    same(await namesIn(graph), ["Ann", "林晚"]);
    await graph.undo();
    same(await namesIn(graph), ["林晚"]);
    same((await graph.redo()).summary, "Redid entity_update: changed 1 entity (Ann).");
    same(await namesIn(graph), ["Ann", "林晚"]);
  },

  async "undo spares an older write after one that changed nothing, or when it names its own"({ open }) {
    const graph = await open();
    const steps = [];
    const write = (name) => graph.entityUpdate({ name }, { onWrite: (step) => steps.push(step) });
    for (const name of ["Ann", "Bob", "Bob"]) await write(name);
    same([steps.length, (await graph.undo()).changes], [2, []]);
    same(await codeOf(graph.undo({ step: steps[0] })), "conflict");
    await graph.undo({ step: steps[1] });
    same(await namesIn(graph), ["Ann"]);
  },

  async "calls run in the order they were made"({ open }) {
    const graph = await open();
    const counts = numbered("N", 20).map((name) => add(graph, name) && graph.status());
    same(
      (await Promise.all(counts)).map((status) => status.entities),
      counts.map((_, i) => i + 1),
    );
  },

  async "a failed action changes nothing and stops no other"({ open }) {
    const graph = await open();
    const calls = [add(graph, "Ann"), graph.retire({ name: "Zebedee" }), graph.init({ nme: "x" }), add(graph, "Bob")];
    same(await Promise.all(calls.map(codeOf)), ["no error", "not_found", "invalid", "no error"]);
    same(await namesIn(graph), ["Ann", "Bob"]);
  },

  async "two places hold two graphs"({ open, elsewhere }) {
    const [here, there] = [await open(), await elsewhere().open()];
    await Promise.all([add(here, "Ann"), add(there, "Bob")]);
    same([await namesIn(here), await namesIn(there)], [["Ann"], ["Bob"]]);
  },

  async "close waits for earlier calls and refuses later ones"({ open }) {
    const graph = await open();
    const outcomes = [add(graph, "Ann"), graph.close(), graph.status(), graph.close()].map(codeOf);
    same(await Promise.all(outcomes), ["no error", "no error", "invalid", "no error"]);
  },

  async "the graph outlives the engine's death"({ open, killingEngine }) {
    const graph = await open();
    await add(graph, "Ann");
    same(await killingEngine(() => codeOf(add(graph, "Bob"))), "internal");
    await add(graph, "Cid");
    same(await namesIn(graph), ["Ann", "Cid"]);
    await graph.undo();
    await graph.undo();
    same(await namesIn(graph), []);
  },
};

/** Cases for the stores that outlive a graph and are shared. */
export const shared = {
  async "writes and undo history survive a reopen"({ open }) {
    const first = await open();
    await add(first, "Ann");
    await add(first, "Bob");
    await first.close();
    const second = await open();
    same(await namesIn(second), ["Ann", "Bob"]);
    await second.undo();
    await second.close();
    const third = await open();
    same(await namesIn(third), ["Ann"]);
    await third.undo();
    same(await codeOf(third.undo()), "not_found");
    same(third.warnings, []);
  },

  async "undo refuses another handle's write, also across a fold"({ open }) {
    const [mine, theirs] = [await open(), await open()];
    await add(mine, "Ann");
    await add(theirs, "Bob");
    same(await codeOf(mine.undo()), "conflict");
    await theirs.undo();
    await theirs.close();
    await mine.undo();
    same(await namesIn(mine), []);
    await (await open()).redo();
    same(await namesIn(mine), ["Ann"]);
  },

  async "an answered write is there without a close"({ open }) {
    await add(await open(), "Ann");
    same(await namesIn(await open()), ["Ann"]);
  },

  async "a read catches up, also across a fold"({ open }) {
    const [writer, reader] = [await open(), await open()];
    await add(writer, "Ann");
    same(await namesIn(reader), ["Ann"]);
    await add(writer, "Bob");
    await writer.close();
    same(await namesIn(reader), ["Ann", "Bob"]);
    await reader.undo();
    same(await namesIn(await open()), ["Ann"]);
  },

  async "racing writers lose nothing"({ open }) {
    const prefixes = ["A", "B", "C"];
    const write = async (prefix) => {
      const graph = await open();
      await Promise.all(numbered(prefix, 15).map((name) => add(graph, name)));
      await graph.close();
    };
    await Promise.all(prefixes.map(write));
    same(
      await namesIn(await open()),
      prefixes.flatMap((prefix) => numbered(prefix, 15)),
    );
  },

  async "a writer does not starve beside a busier one"({ open }) {
    const [busy, patient] = [await open(), await open()];
    let finished = false;
    let written = 0;
    const chatter = (async () => {
      while (!finished && written < 900) await add(busy, `B${written++}`);
    })();
    for (const name of numbered("P", 5)) await add(patient, name);
    finished = true;
    await chatter;
    same(written < 900, true);
    same((await patient.status()).entities, written + 5);
  },

  async "a failed save is taken back and reported"({ open, failingWrites }) {
    const graph = await open();
    await add(graph, "Ann");
    same(await failingWrites(() => codeOf(add(graph, "Bob"))), "storage");
    same(await failingWrites(() => codeOf(graph.undo())), "storage");
    same(await failingWrites(() => namesIn(graph)), ["Ann"]);
    await add(graph, "Cid");
    same(await namesIn(await open()), ["Ann", "Cid"]);
  },

  async "a failed fold loses nothing and is a warning"({ open, failingWrites }) {
    const graph = await open();
    await add(graph, "Ann");
    await failingWrites(() => graph.close());
    same(graph.warnings.length, 1);
    same(await namesIn(await open()), ["Ann"]);
  },

  async "the log is folded when it outgrows the file"({ open, storedFile }) {
    const graph = await open();
    await graph.ingest({ text: "It rained on the harbour all day.\n".repeat(40_000), discover: false });
    await graph.status();
    same(JSON.parse(await storedFile()).meta.docs, 1);
  },

  async "a damaged or newer file is reported and left alone"({ open, storedFile, storeFile }) {
    await (await open()).close();
    const good = await storedFile();
    for (const bad of [good.slice(0, good.length / 2), "not JSON", good.replace(/"format": ?\d+/, '"format": 99')]) {
      await storeFile(bad);
      same(await codeOf(open()), "corrupt");
      same(await storedFile(), bad);
    }
  },

  async "a file damaged while open is not overwritten"({ open, storedFile, storeFile }) {
    const graph = await open();
    await add(graph, "Ann");
    await storeFile("{ half");
    same(await codeOf(add(graph, "Bob")), "corrupt");
    await graph.close();
    same(await storedFile(), "{ half");
  },

  async "a newline added to the file loses no write"({ open, storedFile, storeFile, setAsideCount }) {
    const graph = await open();
    const before = await storedFile();
    await add(graph, "Ann");
    await storeFile(`${before}\n`);
    same(await namesIn(await open()), ["Ann"]);
    await add(graph, "Bob");
    same([await namesIn(await open()), graph.warnings, await setAsideCount()], [["Ann", "Bob"], [], 0]);
  },

  async "an edit of the file sets aside only the write that it clashes with"({
    open,
    storedFile,
    storeFile,
    setAsideCount,
  }) {
    const first = await open();
    await add(first, "Ann", { eyes: "grey" });
    await first.close();
    const [graph, before] = [await open(), await storedFile()];
    await add(graph, "Ann", { eyes: "blue" });
    await add(graph, "Bob");
    await storeFile(before.replaceAll("grey", "green"));
    same([await namesIn(graph), graph.warningDetails.map(({ args }) => args.count)], [["Ann", "Bob"], [1]]);
    const later = await open();
    const { entity } = await later.query({ name: "Ann" });
    same(
      [await namesIn(later), entity.tags, later.warnings, await setAsideCount()],
      [["Ann", "Bob"], { eyes: "green" }, [], 1],
    );
  },

  async "a log for another file is set aside and reported"({ open, elsewhere, storeFile }) {
    const other = await elsewhere().open();
    await add(other, "Zed");
    const graph = await open();
    await add(graph, "Ann");
    await storeFile((await other.export()).text);
    await add(graph, "Bob");
    same(await namesIn(graph), ["Bob", "Zed"]);
    same(/set aside/.test(graph.warnings), true);
    const later = await open();
    same([await namesIn(later), later.warnings], [["Bob", "Zed"], []]);
  },

  async "a hard purge erases the logs that were set aside"({ open, elsewhere, storeFile, setAsideCount }) {
    const graph = await open();
    await graph.commit({ triplets: [{ subject: "Ann", relation: "hides", object: "saffron" }] });
    const other = await elsewhere().open();
    await add(other, "Zed");
    await storeFile((await other.export()).text);
    const criteria = { target: "saffron" };
    await graph.purge({ criteria });
    await graph.purge({ criteria, mode: "hard", dryRun: true });
    same(await setAsideCount(), 1);
    await graph.purge({ criteria, mode: "hard" });
    same(await setAsideCount(), 0);
  },

  async "a subscriber hears of others' writes, and not of its own"({ open }) {
    const [graph, other] = [await open(), await open()];
    let heard = 0;
    graph.subscribe(() => heard++);
    await add(graph, "Ann");
    await graph.status();
    same(heard, 0);
    await add(other, "Bob");
    // A subscription does not keep Node alive, so the wait needs timers of its own.
    for (let waits = 0; heard === 0 && waits < 2000; waits++) await new Promise((resolve) => setTimeout(resolve, 10));
    same([heard, await namesIn(graph)], [1, ["Ann", "Bob"]]);
  },
};

/** Makes every engine started from now on trap when `killingEngine` says so, as one that is out of stack does. */
export function trappableEngines() {
  const { instantiate } = WebAssembly;
  let killing = false;
  WebAssembly.instantiate = (module, imports) => {
    const gojs = imports?.gojs;
    if (!gojs) return instantiate(module, imports);
    const copyIn = gojs["syscall/js.copyBytesToGo"];
    const trapping = (stackPointer) => {
      if (killing) throw new WebAssembly.RuntimeError("unreachable");
      copyIn(stackPointer);
    };
    return instantiate(module, { gojs: { ...gojs, "syscall/js.copyBytesToGo": trapping } });
  };
  return async function killingEngine(work) {
    killing = true;
    try {
      return await work();
    } finally {
      killing = false;
    }
  };
}

/** Runs a case at a place that `makePlace` makes, then closes every graph that it opened. */
export async function runCase(check, makePlace) {
  const opened = [];
  const place = () => {
    const { open, ...rest } = makePlace();
    const tracked = async () => opened[opened.push(await open()) - 1];
    return { ...rest, open: tracked, elsewhere: place };
  };
  try {
    await check(place());
  } finally {
    for (const graph of opened) await graph.close();
  }
}
