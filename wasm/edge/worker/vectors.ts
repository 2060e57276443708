// The blobs in which Go keeps a graph's vectors.
import type { Bytes } from "../../js/bytes.js";

/** Each blob comes after its id and its length. */
const HEAD_BYTES = 8 + 4;

/** Go empties the table before it first uses it. */
export function empty(sql: SqlStorage): void {
  sql.exec("CREATE TABLE IF NOT EXISTS vectors (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL); DELETE FROM vectors");
}

export function get(sql: SqlStorage, id: number): Bytes | undefined {
  const [row] = sql.exec<{ bytes: ArrayBuffer }>("SELECT bytes FROM vectors WHERE id = ?", id).toArray();
  return row && new Uint8Array(row.bytes);
}

export function store(sql: SqlStorage, blobs: Bytes): void {
  const view = new DataView(blobs.buffer);
  for (let at = 0; at < blobs.length; ) {
    const [id, start] = [Number(view.getBigInt64(at)), at + HEAD_BYTES];
    at = start + view.getUint32(at + 8);
    if (at === start) sql.exec("DELETE FROM vectors WHERE id = ?", id);
    else sql.exec("REPLACE INTO vectors VALUES (?, ?)", id, blobs.subarray(start, at));
  }
}
