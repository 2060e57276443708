// Reads and edits the functions of a WebAssembly module.
import { leb128, Reader, vector } from "./binary.mjs";

export const [UNREACHABLE, NOP, BLOCK, LOOP, IF, ELSE, END] = [0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x0b];
export const [BR, BR_IF, BR_TABLE, RETURN] = [0x0c, 0x0d, 0x0e, 0x0f];
export const [LOCAL_GET, LOCAL_SET, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x21, 0x23, 0x24];
export const [MEMORY_SIZE, MEMORY_GROW, I32_CONST, I32_SUB] = [0x3f, 0x40, 0x41, 0x6b];
const [CALL, CALL_INDIRECT, FIRST_LOAD, LAST_STORE] = [0x10, 0x11, 0x28, 0x3e];
const [I64_CONST, F32_CONST, F64_CONST, LAST_NUMERIC, EXTENDED] = [0x42, 0x43, 0x44, 0xc4, 0xfc];
const [MEMORY_COPY, MEMORY_FILL, LAST_TRUNCATION] = [10, 11, 7];
const NO_OPERANDS = [UNREACHABLE, NOP, ELSE, END, RETURN, 0x1a, 0x1b];

/** Returns the code section with each function's body passed through `edit(body)`. */
export function editFunctions(section, edit) {
  const reader = new Reader(section);
  const bodies = Array.from({ length: reader.number() }, () => edit(reader.bytes()));
  return vector(bodies.map((body) => Buffer.concat([Buffer.from(leb128(body.length)), body])));
}

export function instructions(body) {
  const reader = new Reader(body);
  reader.numbers(2 * reader.number()); // the count and type of each run of locals
  const code = [];
  while (!reader.done) {
    const start = reader.at++;
    code.push({ op: body[start], operand: readOperand(body[start], reader), start, end: reader.at });
  }
  return code;
}

function readOperand(op, reader) {
  const among = (first, last) => op >= first && op <= last;
  if (among(LOCAL_GET, GLOBAL_SET) || among(MEMORY_SIZE, I64_CONST) || among(BLOCK, IF)) return reader.number();
  if (op === BR || op === BR_IF || op === CALL) return reader.number();
  if (among(FIRST_LOAD, LAST_STORE) || op === CALL_INDIRECT) return reader.numbers(2);
  if (among(F64_CONST + 1, LAST_NUMERIC) || NO_OPERANDS.includes(op)) return undefined;
  if (op === BR_TABLE) return reader.numbers(reader.number() + 1);
  if (op === F32_CONST || op === F64_CONST) return reader.bytes(op === F32_CONST ? 4 : 8);
  const extension = op === EXTENDED ? reader.number() : undefined;
  if (extension === MEMORY_COPY || extension === MEMORY_FILL) return reader.numbers(extension === MEMORY_COPY ? 2 : 1);
  if (extension <= LAST_TRUNCATION) return undefined;
  throw new Error(`Go's output has the instruction 0x${op.toString(16)}, which scripts/wasm/code.mjs must learn`);
}
