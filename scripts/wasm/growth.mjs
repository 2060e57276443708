// Go grows its memory half a megabyte at a time. V8 counts each step as a new buffer of the whole size, and so
// collects the host's entire heap every step or two. Taking a sixteenth more than Go asks for makes the steps few.
// In a process that holds a large heap of its own, opening a large graph takes two fifths less time.
import { leb128, Reader } from "./binary.mjs";
import {
  ELSE,
  END,
  GLOBAL_GET,
  GLOBAL_SET,
  I32_CONST,
  I32_SUB,
  IF,
  instructions,
  MEMORY_GROW,
  MEMORY_SIZE,
} from "./code.mjs";

const [I32, MUTABLE] = [0x7f, 0x01];
const [GREATER, ADD, SHIFT_RIGHT] = [0x4a, 0x6a, 0x76];
const ZERO = [I32_CONST, 0];
const GROW = Buffer.from([MEMORY_GROW, 0]);
const SPARE_PAGES = [MEMORY_SIZE, 0, I32_CONST, 4, SHIFT_RIGHT];

/** Adds a global that counts the pages that Go has asked for, less those that it has been given. */
export function addPageCounter(globalSection) {
  const reader = new Reader(globalSection);
  const index = reader.number();
  const counter = [I32, MUTABLE, ...ZERO, END];
  return { index, section: Buffer.from([...leb128(index + 1), ...globalSection.subarray(reader.at), ...counter]) };
}

/** Go looks at the result of growing only to see whether it failed. */
export function growInSteps(body, counter) {
  const grow = body.includes(GROW) && instructions(body).find(({ op }) => op === MEMORY_GROW);
  if (!grow) return body;
  const [owed, setOwed] = [GLOBAL_GET, GLOBAL_SET].map((op) => [op, ...leb128(counter)]);
  const inSteps = Buffer.from([
    ...[...owed, ADD, ...setOwed],
    ...[...owed, ...ZERO, GREATER, IF, I32],
    ...[...owed, ...SPARE_PAGES, ADD],
    ...[...ZERO, ...SPARE_PAGES, I32_SUB, ...setOwed],
    ...[MEMORY_GROW, 0, ELSE, ...ZERO, END],
  ]);
  return Buffer.concat([body.subarray(0, grow.start), inSteps, body.subarray(grow.end)]);
}
