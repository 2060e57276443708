import type { Bytes } from "../../js/bytes.js";
import * as archive from "./archive.js";
import * as vectors from "./vectors.js";

/** Well within the 2 MB that a row may hold. */
const CHUNK_BYTES = 1 << 20;

/** The object runs an urgent alarm itself. The real one comes this much later, in case that fails. */
const HEAD_START_MILLIS = 5000;

const SCHEMA = `
  CREATE TABLE state (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE file (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE log (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE receipts (key TEXT PRIMARY KEY, request TEXT NOT NULL, reply TEXT NOT NULL, expires INTEGER NOT NULL)
    WITHOUT ROWID;
  CREATE INDEX receipts_by_expiry ON receipts (expires);`;

type Part = "file" | "log";

type Receipt = { key: string; request: string; reply: string; expires: number };

interface Change extends Record<Part, Bytes> {
  state: string;
  replace: boolean;
  generation: number;
  rows?: Bytes;
  sweep: boolean;
  through: number;
  noBlobs: boolean;
  blobs?: Bytes;
  now: number;
  redact: boolean;
  receipt?: Receipt;
}

/** An object's SQLite database, as keeper.Storage in Go describes it. An object that is only read makes no tables. */
export class Storage {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  #sawTables = false;
  #urgentAt: number | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  get #hasTables(): boolean {
    this.#sawTables ||= this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'state'").toArray().length > 0;
    return this.#sawTables;
  }

  state(): string {
    return this.#hasTables ? this.#sql.exec<{ json: string }>("SELECT json FROM state").one().json : "";
  }

  read(part: Part): Bytes {
    if (!this.#hasTables) return new Uint8Array(0);
    const { total } = this.#sql.exec<{ total: number }>(`SELECT total(length(bytes)) AS total FROM ${part}`).one();
    const whole = new Uint8Array(total);
    let offset = 0;
    for (const { bytes } of this.#sql.exec<{ bytes: ArrayBuffer }>(`SELECT bytes FROM ${part} ORDER BY id`)) {
      whole.set(new Uint8Array(bytes), offset);
      offset += bytes.byteLength;
    }
    return whole;
  }

  receipt(key: string): Receipt | undefined {
    if (!this.#hasTables) return undefined;
    return this.#sql.exec<Receipt>("SELECT * FROM receipts WHERE key = ?", key).toArray()[0];
  }

  select(generation: number, query: string): Bytes {
    return archive.select(this.#sql, generation, JSON.parse(query));
  }

  stage(generation: number, rows: Bytes): void {
    this.#storage.transactionSync(() => archive.store(this.#sql, generation, rows));
  }

  scrub(generation: number): void {
    archive.scrub(this.#sql, generation);
  }

  blob(id: number): Bytes | undefined {
    return vectors.get(this.#sql, id);
  }

  commit(change: Change): void {
    const sql = this.#sql;
    this.#storage.transactionSync(() => {
      if (!this.#hasTables) sql.exec(SCHEMA);
      sql.exec("REPLACE INTO state VALUES (1, ?)", change.state);
      for (const part of ["file", "log"] as const) {
        if (change.replace) sql.exec(`DELETE FROM ${part}`);
        for (let at = 0; at < change[part].length; at += CHUNK_BYTES) {
          sql.exec(`INSERT INTO ${part} (bytes) VALUES (?)`, change[part].subarray(at, at + CHUNK_BYTES));
        }
      }
      if (change.rows) archive.store(sql, change.generation, change.rows);
      if (change.sweep) archive.sweep(sql, change.generation, change.through);
      if (change.noBlobs) vectors.empty(sql);
      if (change.blobs) vectors.store(sql, change.blobs);
      sql.exec("DELETE FROM receipts WHERE expires < ?", change.now);
      if (change.redact) sql.exec("UPDATE receipts SET request = '', reply = '' WHERE request != '' OR reply != ''");
      if (change.receipt) {
        const { key, request, reply, expires } = change.receipt;
        sql.exec("REPLACE INTO receipts VALUES (?, ?, ?, ?)", key, request, reply, expires);
      }
    });
  }

  /** Not awaited: like any write, a failure here resets the object before a reply can leave it. */
  setAlarm(at: number, urgent: boolean): void {
    void (at === 0 ? this.#storage.deleteAlarm() : this.#storage.setAlarm(urgent ? at + HEAD_START_MILLIS : at));
    if (urgent) this.#urgentAt = at;
  }

  /** The time of an alarm that was set as urgent since this was last asked. */
  takeUrgentAlarm(): number | undefined {
    const at = this.#urgentAt;
    this.#urgentAt = undefined;
    return at;
  }

  erase(): void {
    void this.#storage.deleteAll();
    this.#sawTables = false;
  }
}
