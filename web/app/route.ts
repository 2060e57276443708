import { createStore } from "../ui/index.ts";
import { bookmarkScroll } from "./scroll.ts";

export const VIEWS = ["ingest", "query", "timeline", "check", "read"] as const;
export type View = (typeof VIEWS)[number];

/** Where the page is, as `#/view?name=value`. */
interface Route {
  view: View;
  params: Readonly<Record<string, string | undefined>>;
}

/** A blank or undefined value leaves the parameter out. */
export type Params = Record<string, string | number | null | undefined>;

function parse(hash: string): Route {
  const [path, query] = hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  return {
    view: VIEWS.find((view) => view === path) ?? "ingest",
    params: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** Where each view was last left, and how to scroll back there. */
const leftAt = new Map<View, { params: Route["params"]; scrollBack(): void }>();
/** The same for each address, for the browser's back and forward. */
const scrollBackAt = new Map<string, () => void>();
/** The state of every entry in the history, which tells a return to one from a link just followed. */
const VISITED = true;

let current = location.hash;
const route = createStore(parse(current));
history.replaceState(VISITED, "");
addEventListener("hashchange", () => {
  const returning = history.state === VISITED;
  // "As of" is a setting and not a place: going back must not show her what she has hidden.
  const { view, params } = parse(location.hash);
  history.replaceState(VISITED, "", returning ? href(view, { ...params, asOf: route.get().params.asOf }) : undefined);
  arrive(returning);
});

function arrive(returning: boolean): void {
  const [from, to] = [route.get(), parse(location.hash)];
  const resuming = to.view !== from.view && location.hash === hrefResuming(to.view);
  const scrollBack = bookmarkScroll();
  leftAt.set(from.view, { params: from.params, scrollBack });
  scrollBackAt.set(current, scrollBack);
  current = location.hash;
  route.set(to);
  if (returning) scrollBackAt.get(current)?.();
  else if (resuming) leftAt.get(to.view)?.scrollBack();
}

export const useRoute = route.use;

/** The address of a view. The as-of chapter goes along, since it governs them all. */
export function href(view: View, params: Params = {}): string {
  const given = Object.entries({ asOf: route.get().params.asOf, ...params }).filter(
    ([, value]) => (value ?? "") !== "",
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${view}${query && `?${query}`}`;
}

/** The address that goes back to a view as it was left, or starts the current one afresh. */
export function hrefResuming(view: View): string {
  const { asOf, at, quote, start, edit, ...params } = (view !== route.get().view && leftAt.get(view)?.params) || {};
  return href(view, view === "read" ? { at } : params);
}

/** Drops every name and chapter from the address and from memory, for a change of project. */
export function startAfresh(): void {
  go(href(route.get().view, { asOf: undefined }), { replace: true });
  leftAt.clear();
  scrollBackAt.clear();
}

/** The current address with some parameters changed. */
export function hrefHere(changes: Params): string {
  const { view, params } = route.get();
  return href(view, { ...params, ...changes });
}

/** `replace` is for steps too small to go back through, such as each letter of a search. */
export function go(address: string, { replace = false } = {}): void {
  if (address === location.hash) return;
  history[replace ? "replaceState" : "pushState"](VISITED, "", address);
  arrive(false);
}

/** A parameter as a count or a chapter number. */
export function wholeNumber(param: string | undefined): number | undefined {
  return /^\d{1,7}$/.test(param ?? "") ? Number(param) : undefined;
}

/** The chapter that dates what the writer adds now, so that it does not show before it. */
export const currentAsOf = (): number | undefined => wholeNumber(route.get().params.asOf);

/** The chapter after which everything is hidden, or undefined for the whole book. */
export function useAsOf(): number | undefined {
  return wholeNumber(useRoute().params.asOf);
}
