import { setImmediate } from "node:timers/promises";
import { actions, toolSets } from "../generated/actions.js";
import { tools } from "../generated/tools.js";
import { VERSION } from "../version.js";
import { UsageError } from "./arguments.js";
import type { Command } from "./command.js";
import { modelForDistilling, modelFromEnvironment } from "./model.js";
import type { Session } from "./session.js";
import { warn } from "./terminal.js";

type ToolSet = (typeof toolSets)[number];

/** The SDK hangs up past 10 MB, which a long novel or an import exceeds. */
const MAX_MESSAGE_BYTES = 64 << 20;

export const mcp: Command = {
  name: "mcp",
  flags: ["tools", "distill"],
  summary: "serve MCP over standard input and output",
  async run({ flags, session }) {
    const set = toolSets.find(({ name }) => flags.tools === undefined || name === flags.tools);
    if (!set) {
      throw new UsageError(
        `--tools must be one of ${toolSets.map(({ name }) => name).join(", ")}, not "${flags.tools}"`,
      );
    }
    if (set.actions.includes("ingest")) session.model = modelFromEnvironment();
    if (flags.distill) session.distill = modelForDistilling();
    await serve(session, set);
    return undefined;
  },
};

function toolsOf(set: ToolSet, { model, distill }: Session) {
  return tools.flatMap((tool) => {
    const action = actions.find(({ name }) => name === tool.name);
    if (!action || !set.actions.includes(action.name)) return [];
    const asking = ["ingest", "ask", "check"].includes(action.name) ? model : action.name.startsWith("save") && distill;
    const openWorldHint = Boolean(asking);
    return [
      { ...tool, annotations: { readOnlyHint: !action.writes, destructiveHint: action.destructive, openWorldHint } },
    ];
  });
}

/** MCP wants progress to rise with every report, and the count starts again with each stage of an action. */
function rising(report: (progress: number, total: number) => void): (done: number, total: number) => void {
  let [earlierStages, last] = [0, -1];
  return (done, total) => {
    if (earlierStages + done < last) earlierStages = last + 1;
    if (earlierStages + done === last) return;
    last = earlierStages + done;
    report(last, earlierStages + total);
  };
}

async function serve(session: Session, set: ToolSet): Promise<void> {
  // Imported here because the SDK takes longer to load than most commands take to run.
  const [{ Server }, { StdioServerTransport }, protocol, graph] = await Promise.all([
    import("@modelcontextprotocol/sdk/server/index.js"),
    import("@modelcontextprotocol/sdk/server/stdio.js"),
    import("@modelcontextprotocol/sdk/types.js"),
    session.open("create"),
  ]);
  const offered = toolsOf(set, session);
  const instructions = `Long-term memory, kept in ${session.place}. ${set.advice}`;
  const server = new Server({ name: "mnemograph", version: VERSION }, { capabilities: { tools: {} }, instructions });

  let told = 0;
  server.setRequestHandler(protocol.ListToolsRequestSchema, () => ({ tools: offered }));
  server.setRequestHandler(protocol.CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    if (!offered.some(({ name }) => name === params.name)) {
      const problem = `there is no tool "${params.name}" here; "mnemograph mcp --tools all" offers every action`;
      throw new protocol.McpError(protocol.ErrorCode.InvalidParams, problem);
    }
    const progressToken = params._meta?.progressToken;
    const onProgress =
      progressToken === undefined
        ? undefined
        : rising((progress, total) => {
            // A client that has left can be told nothing.
            sendNotification({ method: "notifications/progress", params: { progressToken, progress, total } }).catch(
              () => {},
            );
          });
    const envelope = await graph.execute({ action: params.name, params: params.arguments }, { signal, onProgress });
    session.reportWarnings();
    // A client seldom shows standard error, so each warning also goes with the next result.
    const texts = [JSON.stringify(envelope), ...graph.warnings.slice(told).map((warning) => `Warning: ${warning}`)];
    told = graph.warnings.length;
    return { content: texts.map((text) => ({ type: "text", text })), isError: !envelope.success };
  });
  server.onerror = (error) => warn(error.message);

  const stopped = new Promise((resolve) => {
    server.onclose = () => resolve(undefined);
    process.stdin.once("end", resolve);
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
  });
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }));
  process.stderr.write(`mnemograph: serving ${offered.length} tools on ${session.place}\n`);
  await stopped;
  // Requests that came with the end of the input get to the graph's queue before it is closed.
  await setImmediate();
  process.stdin.destroy();
}
