import { hrefHere } from "../app/route.ts";

/** What the address says of one card, and of no other's. */
export const FRESH_GRAPH = { to: undefined, rel: undefined, page: undefined, with: undefined };

/** Opens a card, or with no name closes it. The search and the number of hops stay. */
export const cardHref = (name?: string): string => hrefHere({ ...FRESH_GRAPH, name, tab: undefined, of: undefined });
