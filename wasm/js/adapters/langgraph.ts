// A LangGraph store. Each item is a message whose metadata is its value, so that filters and search apply to it.
import {
  BaseStore,
  type Item,
  type ListNamespacesOperation,
  type Operation,
  type OperationResults,
  type PutOperation,
  type SearchItem,
  type SearchOperation,
} from "@langchain/langgraph-checkpoint";
import type { Graph } from "../graph.js";
import { Queue } from "../queue.js";

/** The keys of the metadata that are the store's own: the item's place and dates, and every prefix of its namespace. */
const [ABOUT, PREFIXES] = ["langgraph:item", "langgraph:prefixes"];
const PAGE = 1000;

interface About {
  namespace: string[];
  createdAt: number;
  updatedAt: number;
}

interface Stored {
  id: string;
  metadata?: Record<string, unknown> | undefined;
}

function itemOf({ id, metadata }: Stored): Item {
  const { [ABOUT]: about, [PREFIXES]: _, ...value } = metadata ?? {};
  const { namespace, createdAt, updatedAt } = about as About;
  return { key: id, value, namespace, createdAt: new Date(createdAt), updatedAt: new Date(updatedAt) };
}

function wordsIn(value: unknown): string[] {
  return typeof value === "object" ? Object.values(value ?? {}).flatMap(wordsIn) : [String(value)];
}

export class MnemographStore extends BaseStore {
  readonly #graph: Graph;
  readonly #agentId: string;
  /** A put reads before it writes, so batches take turns. */
  readonly #batches = new Queue();

  /** Items are kept under an agent of their own, "langgraph" by default. */
  constructor(graph: Graph, { agentId = "langgraph" }: { agentId?: string } = {}) {
    super();
    this.#graph = graph;
    this.#agentId = agentId;
  }

  batch<Op extends Operation[]>(operations: Op): Promise<OperationResults<Op>> {
    return this.#batches.add(async () => {
      const results: unknown[] = [];
      for (const operation of operations) results.push(await this.#run(operation));
      return results as OperationResults<Op>;
    });
  }

  #run(operation: Operation): Promise<unknown> {
    if ("namespacePrefix" in operation) return this.#search(operation);
    if ("value" in operation) return this.#put(operation);
    if ("key" in operation) return this.#get(operation.namespace, operation.key);
    return this.#namespaces(operation);
  }

  #scopeOf(namespace: string[]) {
    return { agentId: this.#agentId, scenario: JSON.stringify(namespace) };
  }

  async #get(namespace: string[], id: string): Promise<Item | null> {
    const found = await this.#graph.memoryGet({ id, ...this.#scopeOf(namespace) }).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    return found?.metadata?.[ABOUT] ? itemOf(found) : null;
  }

  async #put({ namespace, key: id, value, index }: PutOperation): Promise<void> {
    const [scope, old] = [this.#scopeOf(namespace), await this.#get(namespace, id)];
    if (value === null) {
      if (old) await this.#graph.memoryDelete({ id, ...scope });
      return;
    }
    const about: About = { namespace, createdAt: old?.createdAt.getTime() ?? Date.now(), updatedAt: Date.now() };
    const prefixes = [[], ...namespace.map((_, i) => namespace.slice(0, i + 1))].map((prefix) =>
      JSON.stringify(prefix),
    );
    const metadata = { ...value, [ABOUT]: about, [PREFIXES]: prefixes };
    const indexed = index === undefined ? value : (index || []).map((field) => value[field] ?? null);
    const content = [...wordsIn(indexed), id].join("\n");
    if (old) await this.#graph.memoryUpdate({ id, content, metadata, ...scope });
    else await this.#graph.saveBatch({ messages: [{ id, role: "user", content, metadata }], ...scope });
  }

  #under(prefix: string[], filter?: Record<string, unknown>) {
    return { agentId: this.#agentId, metadata: { ...filter, [PREFIXES]: JSON.stringify(prefix) } };
  }

  async #search({ namespacePrefix, filter, query, limit = 10, offset = 0 }: SearchOperation): Promise<SearchItem[]> {
    const under = this.#under(namespacePrefix, filter);
    if (!query) return (await this.#graph.messages({ ...under, limit, offset })).messages.map(itemOf);
    const { results } = await this.#graph.search({ ...under, query, kinds: ["message"], limit: offset + limit });
    return results.slice(offset).map((result) => ({ ...itemOf(result), score: result.score }));
  }

  async #namespaces({ matchConditions = [], maxDepth, limit, offset }: ListNamespacesOperation): Promise<string[][]> {
    const wanted = (namespace: string[]) =>
      matchConditions.every(({ matchType, path }) => {
        const part = matchType === "prefix" ? namespace : namespace.slice(-path.length);
        return path.length <= namespace.length && path.every((label, i) => label === "*" || label === part[i]);
      });
    const found = new Set<string>();
    for (let start = 0, total = 1; start < total; start += PAGE) {
      const page = await this.#graph.messages({ ...this.#under([]), limit: PAGE, offset: start });
      total = page.total;
      for (const { namespace } of page.messages.map(itemOf)) {
        if (wanted(namespace)) found.add(JSON.stringify(namespace.slice(0, maxDepth)));
      }
    }
    const sorted = [...found].map((namespace): string[] => JSON.parse(namespace)).sort();
    return sorted.slice(offset, offset + limit);
  }
}
