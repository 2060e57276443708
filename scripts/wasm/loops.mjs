// Gives a function branches and loops of its own in place of Go's trips through a table (see dispatch.mjs). V8 can
// then keep a loop's variables in registers, which takes about three tenths off reading a book and off searching.
// Calls keep their return addresses, so Go's tables and stack traces stay true.
import { leb128 } from "./binary.mjs";
import { BLOCK, BR, BR_TABLE, END, I32_CONST, I32_SUB, LOCAL_GET, LOCAL_SET, LOOP, UNREACHABLE } from "./code.mjs";
import { PC, readSegments } from "./dispatch.mjs";
import { holds, regionsOf, successors } from "./regions.mjs";

const NO_RESULT = 0x40;
const TRAP = Symbol("the block that ends at an unreachable instruction");

export function restoreLoops(body) {
  const read = readSegments(body);
  if (!read) return body;
  const writer = new Writer();
  const whole = regionsOf(read.segments);
  writer.open(BLOCK, TRAP);
  // If a new Go resumes anywhere else, that must stop the program, not start the function again.
  for (const pc of read.segments.slice(1).flatMap(({ pcs }) => pcs)) {
    if (whole.entries && !whole.entries.has(pc)) whole.entries.set(pc, TRAP);
  }
  writer.region(whole);
  writer.close(TRAP);
  return Buffer.concat([read.before, Buffer.from(writer.bytes), Buffer.from([UNREACHABLE]), read.after]);
}

class Writer {
  bytes = [];
  /** The open blocks, outermost first: an item for the block that ends at it, or a loop's `items` for the loop. */
  labels = new Map();

  region(region) {
    const { items, head, entries } = region;
    const first = itemWith(head, region);
    const targets = new Set(exits(region).map((to) => itemWith(to, region)));
    for (const item of entries?.values() ?? []) targets.add(item);
    const startsElsewhere = entries !== undefined || first !== items[0];
    if (startsElsewhere) targets.add(first);
    else targets.delete(first);

    for (const item of items.toReversed()) if (targets.has(item)) this.open(BLOCK, item);
    if (entries) this.table(entries, first);
    else if (startsElsewhere) this.bytes.push(BR, ...this.depth(first));
    for (const [i, item] of items.entries()) {
      if (targets.has(item)) this.close(item);
      if (item.items) this.loop(item);
      else this.segment(item, items[i + 1]);
    }
  }

  loop(region) {
    this.open(LOOP, region.items);
    this.region(region);
    this.close(region.items);
  }

  /** A call and a turn of a loop have a pc of 0, which falls below the table and so costs one comparison. */
  table(entries, otherwise) {
    const [least, most] = [Math.min(...entries.keys()), Math.max(...entries.keys())];
    this.bytes.push(LOCAL_GET, PC, I32_CONST, ...leb128(least), I32_SUB, BR_TABLE, ...leb128(most - least + 1));
    for (let pc = least; pc <= most + 1; pc++) this.bytes.push(...this.depth(entries.get(pc) ?? otherwise));
  }

  segment(segment, following) {
    for (const { code, op, to, out, nesting } of segment.steps) {
      if (code) for (const byte of code) this.bytes.push(byte);
      else if (to) this.branch(op, segment, to, nesting);
      else this.bytes.push(op, ...leb128(nesting + this.labels.size + out));
    }
    if (segment.next && segment.next !== following) this.branch(BR, segment, segment.next, 0);
  }

  branch(op, from, to, nesting) {
    const entered = [];
    for (let loop = to.parent; !holds(loop, from); loop = loop.parent) entered.push(loop);
    const turns = entered.length === 0 && to === to.parent.head;
    const tops = turns ? [to.parent] : entered;
    if (tops.some(({ entries }) => entries)) {
      const pc = tops.every(({ head }) => head === to) ? 0 : to.pcs[0];
      this.bytes.push(I32_CONST, ...leb128(pc), LOCAL_SET, PC);
    }
    this.bytes.push(op, ...this.depth(turns ? to.parent.items : (entered.at(-1) ?? to), nesting));
  }

  open(op, label) {
    this.bytes.push(op, NO_RESULT);
    this.labels.set(label, this.labels.size);
  }

  close(label) {
    this.bytes.push(END);
    this.labels.delete(label);
  }

  depth(label, nesting = 0) {
    return leb128(nesting + this.labels.size - 1 - this.labels.get(label));
  }
}

/** The segments that a region branches to. One that simply runs into the next needs no branch. */
function exits({ items }) {
  return items.flatMap((item, i) => {
    if (item.items) return exits(item).filter((to) => !holds(item, to));
    return item.next && item.next === items[i + 1] ? successors(item).slice(0, -1) : successors(item);
  });
}

const itemWith = (item, region) => (item.parent === region || !item.parent ? item : itemWith(item.parent, region));
