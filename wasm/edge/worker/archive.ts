// A graph's older messages, as rows with a full-text index. Go makes the terms and ranks what is found.
import type { Bytes } from "../../js/bytes.js";

/** graph.Query in Go. */
export interface Query {
  ids?: number[];
  key?: string;
  session?: string;
  agent?: string;
  scenarios?: string[];
  periods?: [from: number, until: number][];
  terms?: string[];
  after: number;
  through: number;
  backward?: boolean;
  offset?: number;
  outline?: boolean;
}

/** core.ArchiveRow in Go. */
interface Row {
  id: number;
  record?: string;
  terms?: string;
}

const MOST_ROWS = 2000;
const MOST_CHARS = 512 << 10;
/** A row may hold 2 MB, and a message of 1 MB can be six times that as JSON. The rest goes to further rows. */
const RECORD_CHARS = 512 << 10;

const schema = (n: number) => `
  CREATE TABLE IF NOT EXISTS archive_${n} (id INTEGER PRIMARY KEY, key TEXT, session TEXT, agent TEXT, scenario TEXT,
    at INTEGER NOT NULL, outline TEXT NOT NULL, record TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS archive_${n}_by_key ON archive_${n} (key, session) WHERE key IS NOT NULL;
  CREATE INDEX IF NOT EXISTS archive_${n}_by_time ON archive_${n} (at);
  CREATE TABLE IF NOT EXISTS overflow_${n} (id INTEGER NOT NULL, at INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (id, at));
  CREATE VIRTUAL TABLE IF NOT EXISTS terms_${n} USING fts5(terms, content='', contentless_delete=1, tokenize=ascii);`;

/** Each part of a query as a condition with one value. */
function conditionsOf({ ids, key, session, agent, scenarios, periods }: Query): [string, string][] {
  const json = (value: unknown) => (value === undefined ? undefined : JSON.stringify(value));
  const all: [string, string | undefined][] = [
    ["a.id IN (SELECT value FROM json_each(?))", json(ids)],
    ["a.key = ?", key],
    ["a.session = ?", session],
    ["a.agent = ?", agent],
    ["a.scenario IN (SELECT value FROM json_each(?))", json(scenarios)],
    [
      "a.id IN (SELECT t.id FROM json_each(?) p JOIN ARCHIVE t ON t.at >= p.value ->> 0 AND t.at < p.value ->> 1)",
      json(periods),
    ],
  ];
  return all.filter((pair): pair is [string, string] => pair[1] !== undefined);
}

export function select(sql: SqlStorage, n: number, query: Query): Bytes {
  const conditions = conditionsOf(query);
  let [from, order] = [`archive_${n} a`, query.backward ? "a.id DESC" : "a.id"];
  if (query.terms) {
    [from, order] = [`terms_${n} CROSS JOIN archive_${n} a ON a.id = terms_${n}.rowid`, `terms_${n}.rank`];
    conditions.push([`terms_${n} MATCH ?`, query.terms.map((term) => `"${term}"`).join(" OR ")]);
  }
  const where = conditions.map(([condition]) => `AND ${condition.replace("ARCHIVE", `archive_${n}`)}`).join(" ");
  // The plus keeps SQLite from walking the ids in order where a key or the index of terms is far narrower.
  const id = query.terms || query.key || query.ids ? "+a.id" : "a.id";
  const found = sql.exec<{ id: number }>(
    `SELECT a.id FROM ${from} WHERE ${id} > ? AND ${id} <= ? ${where} ORDER BY ${order} LIMIT ${MOST_ROWS} OFFSET ?`,
    ...[query.after, query.through, ...conditions.map(([, value]) => value), query.offset ?? 0],
  );
  const lineOf = `SELECT ${query.outline ? "outline" : "record"} AS line FROM archive_${n} WHERE id = ?`;
  let lines = "";
  // A cursor that is left half read locks its table against being dropped, so each is read to its end.
  for (const { id } of found.toArray()) {
    const { line } = sql.exec<{ line: string }>(lineOf, id).one();
    lines += `${line}${query.outline || line.length < RECORD_CHARS - 1 ? "" : overflowOf(sql, n, id)}\n`;
    if (lines.length > MOST_CHARS) break;
  }
  return new TextEncoder().encode(lines) as Bytes;
}

function overflowOf(sql: SqlStorage, n: number, id: number): string {
  const rows = sql.exec<{ text: string }>(`SELECT text FROM overflow_${n} WHERE id = ? ORDER BY at`, id);
  return rows.toArray().reduce((all, { text }) => all + text, "");
}

const PIECE = new RegExp(`[^]{1,${RECORD_CHARS}}(?<![\\ud800-\\udbff])`, "g");

export function store(sql: SqlStorage, n: number, json: Bytes): void {
  sql.exec(schema(n));
  for (const { id, record, terms } of JSON.parse(new TextDecoder().decode(json)) as Row[]) {
    sql.exec(`DELETE FROM overflow_${n} WHERE id = ?`, id);
    if (record === undefined) {
      sql.exec(`DELETE FROM archive_${n} WHERE id = ?`, id);
      sql.exec(`DELETE FROM terms_${n} WHERE rowid = ?`, id);
      continue;
    }
    const { content: _, ...outline } = JSON.parse(record);
    const { key = null, session = null, agent = null, scenario = null, at = 0 } = outline;
    const [start, ...rest] = record.match(PIECE) ?? [];
    sql.exec(
      `REPLACE INTO archive_${n} VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[id, key, session, agent, scenario, at, JSON.stringify(outline), start],
    );
    for (const [i, text] of rest.entries()) sql.exec(`INSERT INTO overflow_${n} VALUES (?, ?, ?)`, id, i, text);
    if (terms !== undefined) sql.exec(`REPLACE INTO terms_${n} (rowid, terms) VALUES (?, ?)`, id, terms);
  }
}

/** Drops every generation but this one, and this one's rows after an id. */
export function sweep(sql: SqlStorage, kept: number, through: number): void {
  const tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'archive%'";
  for (const { name } of sql.exec<{ name: string }>(tables).toArray()) {
    const n = Number(name.split("_")[1]);
    for (const table of [`archive_${n}`, `overflow_${n}`, `terms_${n}`]) {
      if (n !== kept || through === 0) sql.exec(`DROP TABLE ${table}`);
      else sql.exec(`DELETE FROM ${table} WHERE ${table.startsWith("terms") ? "rowid" : "id"} > ?`, through);
    }
  }
}

export function scrub(sql: SqlStorage, n: number): void {
  sql.exec(`INSERT INTO terms_${n} (terms_${n}) VALUES ('optimize')`);
}
