// An agent's memory in one file. Run it twice: node examples/agent.mjs
import { open, tools } from "mnemograph";

const memory = await open({ file: "memory_graph_data/example.json" });
const { relationCount } = await memory.introspect();
console.log(relationCount > 0 ? "I remember you." : "We have not met.");

await memory.personaUpdate({ attributes: [{ attribute: "tone", value: "brief and warm" }] });
await memory.saveBatch({ messages: [{ id: "1", role: "user", content: "I am allergic to peanuts." }] });

// A model that was given these tools answers with calls like this one. runTool refuses any other tool.
const offered = tools.filter(({ name }) => ["search", "commit"].includes(name));
const triplets = [{ subject: "user", relation: "lives in", object: "Kyoto" }];
console.log(await memory.runTool({ name: "commit", arguments: { triplets } }, offered));

// Put this text in the next prompt.
console.log((await memory.context({ query: "Where does the user live, and are they allergic to anything?" })).text);
await memory.close();
