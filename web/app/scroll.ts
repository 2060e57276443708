// The page scrolls in panes whose content arrives late, so the browser cannot restore a position by itself.

/**
 * A row and its distance from the top of its pane.
 * Rows out of sight have only estimated heights, so pixels would drift.
 */
interface Bookmark {
  pane: string;
  row: number;
  offset: number;
}

const PANES = ["main", ".cast-list", ".query-detail", ".reader-scroll"];
const ROWS = "header, li, .chapter-text > p";
/** Any of these means that the writer has taken over. */
const INPUTS = ["wheel", "pointerdown", "keydown"];
const GIVE_UP_MS = 20_000;

let holding = new AbortController();

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** Notes where each pane is scrolled to. The result brings them back there, as their rows arrive. */
export function bookmarkScroll(): () => void {
  holding.abort();
  const bookmarks = PANES.flatMap((pane): Bookmark[] => {
    const element = document.querySelector(pane);
    if (!element?.scrollTop) return [];
    const rows = [...element.querySelectorAll(ROWS)];
    const top = topOf(element);
    const first = rows.find((row) => topOf(row) >= top) ?? rows.at(-1);
    return first ? [{ pane, row: rows.indexOf(first), offset: topOf(first) - top }] : [];
  });
  return () => hold(bookmarks);
}

function hold(bookmarks: Bookmark[]): void {
  holding = new AbortController();
  const { signal } = holding;
  for (const input of INPUTS) addEventListener(input, () => holding.abort(), { signal, passive: true });
  const until = performance.now() + GIVE_UP_MS;
  const frame = (now: number) => {
    if (signal.aborted || now > until) return;
    bookmarks.forEach(scrollTo);
    requestAnimationFrame(frame);
  };
  if (bookmarks.length > 0) requestAnimationFrame(frame);
}

/** If the row is not there yet, going to the end makes a long list read on. */
function scrollTo({ pane, row, offset }: Bookmark): void {
  const element = document.querySelector(pane);
  if (!element) return;
  const target = element.querySelectorAll(ROWS)[row];
  element.scrollTop += target ? Math.round(topOf(target) - topOf(element) - offset) : element.scrollHeight;
}
