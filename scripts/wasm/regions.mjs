// Finds the loops among a function's segments.

/**
 * Returns the function as a region. A region starts at its `head`, and has `items`, segments and loops, in an order
 * in which every branch goes forward but those to a loop's head. A loop is a region too, and each item has its
 * region as its `parent`. A region that can be entered past its head has `entries`: the item for each such pc.
 */
export function regionsOf(segments) {
  const whole = { head: segments[0] };
  fill(whole, segments);
  for (const segment of segments) {
    if (segment.resumed) addEntry(segment, () => true);
    for (const to of successors(segment)) addEntry(to, (region) => !holds(region, segment));
  }
  return whole;
}

/** The segment that it runs into comes last, so that `cycles` puts it straight after. */
export const successors = (segment) => [...segment.steps.map(({ to }) => to), segment.next].filter(Boolean);

export const holds = (region, item) => item === region || (item.parent !== undefined && holds(region, item.parent));

function fill(region, segments) {
  const inside = new Set(segments);
  if (region.parent) inside.delete(region.head); // what still cycles without it is an inner loop
  const within = (segment) => successors(segment).filter((to) => inside.has(to));
  region.items = cycles([region.head, ...segments], within).map((group) => {
    const [head] = group;
    if (group.length === 1 && !within(head).includes(head)) return Object.assign(head, { parent: region });
    const loop = { head, parent: region };
    fill(loop, group);
    return loop;
  });
}

/** Tarjan's strongly connected components, each before those that it leads to, and led by the node first reached. */
function cycles(roots, edges) {
  const [groups, path, lowest] = [[], [], new Map()];
  function visit(node) {
    if (lowest.has(node)) return lowest.get(node);
    const place = path.push(node) - 1;
    lowest.set(node, place);
    for (const to of edges(node)) lowest.set(node, Math.min(visit(to), lowest.get(node)));
    if (lowest.get(node) === place) {
      groups.push(path.splice(place));
      for (const member of groups.at(-1)) lowest.set(member, Number.POSITIVE_INFINITY);
    }
    return lowest.get(node);
  }
  roots.forEach(visit);
  return groups.reverse();
}

function addEntry(segment, isEntered) {
  for (let item = segment; item.parent && isEntered(item.parent); item = item.parent) {
    if (item.parent.head === segment) continue;
    item.parent.entries ??= new Map();
    for (const pc of segment.pcs) item.parent.entries.set(pc, item);
  }
}
