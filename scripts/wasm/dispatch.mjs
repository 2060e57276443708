// Reads the control flow of a function as Go compiles it. A goroutine may resume in the middle of a function, so
// Go cuts each into segments behind one table, and makes every jump a trip through that table:
//
//   loop  block … block  (br_table pc)  end  segment 0  end  segment 1 …  end
import {
  BLOCK,
  BR,
  BR_IF,
  BR_TABLE,
  END,
  I32_CONST,
  I32_SUB,
  IF,
  instructions,
  LOCAL_GET,
  LOCAL_SET,
  LOOP,
  NOP,
  RETURN,
  UNREACHABLE,
} from "./code.mjs";

/** The local that holds the place at which a function starts or resumes. */
export const PC = 0;

/**
 * Returns the segments of a function and the code `before` and `after` them, or nothing if it has no table.
 * A segment has the `pcs` that lead to it, is `resumed` if the runtime may enter there, and has `steps`:
 * - `{code}`, bytes that only go on;
 * - `{op, to, nesting}`, a branch to another segment from inside so many of its own blocks;
 * - `{op, out, nesting}`, a branch to one of the blocks that `before` opens, counted from the innermost.
 */
export function readSegments(body) {
  const code = instructions(body);
  const table = code.findIndex(({ op }) => op === BR_TABLE);
  if (table < 1 || code[table - 1].op !== LOCAL_GET || code[table - 1].operand !== PC) return undefined;
  const segments = Array.from({ length: code[table].operand.at(-1) + 1 }, () => ({ pcs: [], steps: [] }));
  const segmentAt = code[table].operand.map((index) => segments[index]);
  for (const [pc, segment] of segmentAt.entries()) segment.pcs.push(pc);

  const firstBlock = table - 1 - segments.length;
  const before = Buffer.from(body.subarray(0, code[firstBlock].start));
  const loops = code[firstBlock - 1]?.op === LOOP;
  if (loops) before[code[firstBlock - 1].start] = BLOCK; // nothing will go back to it

  let at = table + 1;
  for (const [index, segment] of segments.entries()) {
    const start = at + 1;
    // The runtime enters at the start, after a call, and at the call that runs what was deferred.
    segment.resumed = index === 0 || code[at - 1].op === BR_IF || startsCall(code, start);
    let copied = code[at].end;
    const branch = (first, last, step) => {
      segment.steps.push({ code: body.subarray(copied, first.start) }, step);
      copied = last.end;
    };
    let nesting = 0;
    for (at = start; code[at].op !== END || nesting > 0; at++) {
      const { op, operand } = code[at];
      if (op === BLOCK || op === LOOP || op === IF) nesting++;
      if (op === END) nesting--;
      if ((op !== BR && op !== BR_IF) || operand < nesting) continue;
      const out = operand - nesting - (segments.length - 1 - index);
      if (out > 0 || !loops) {
        branch(code[at], code[at], { op, out, nesting });
        continue;
      }
      const to = segmentAt[jumpTarget(code, at)];
      if (code[at - 3].op === IF && code[at + 1].op === END) {
        branch(code[at - 3], code[at + 1], { op: BR_IF, to, nesting: nesting - 1 });
      } else {
        branch(code[at - 2], code[at], { op, to, nesting });
      }
    }
    segment.steps.push({ code: body.subarray(copied, code[at].start) });
    if (![BR, RETURN, UNREACHABLE].includes(code[at - 1].op)) segment.next = segments[index + 1];
  }
  return { before, segments, after: body.subarray(code[at].start) };
}

function jumpTarget(code, at) {
  const [pc, set, jump] = code.slice(at - 2, at + 1);
  if (pc.op === I32_CONST && set.op === LOCAL_SET && set.operand === PC && jump.op === BR) return pc.operand;
  throw new Error("Go's output has a new kind of jump, which scripts/wasm/dispatch.mjs must learn");
}

/** A call with no arguments starts by making room for its return address. */
function startsCall(code, at) {
  const RETURN_ADDRESS_BYTES = 8;
  if (code[at].op === NOP) return startsCall(code, at + 1);
  return code[at + 1]?.op === I32_CONST && code[at + 1].operand === RETURN_ADDRESS_BYTES && code[at + 2].op === I32_SUB;
}
