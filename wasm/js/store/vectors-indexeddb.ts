import { deleteDB, type IDBPDatabase, openDB } from "idb";
import { concat } from "../bytes.js";
import { channelOf } from "./database.js";
import type { Cache } from "./store.js";

const TABLE = "vectors";

/** A project's vectors, in a database of their own that exists only once it has some. */
export function vectorsOfProject(project: string): Cache {
  const name = `vectors:${channelOf(project)}`;
  /** No connection stays open, or it would hold up another tab's erasing. */
  async function using<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const database = await openDB(name, 1, {
      upgrade: (made) => made.createObjectStore(TABLE, { autoIncrement: true }),
    });
    return work(database).finally(() => database.close());
  }
  return {
    read: () => using(async (database) => concat(await database.getAll(TABLE))),
    append: (bytes) => using(async (database) => void (await database.add(TABLE, bytes))),
    erase: () => deleteDB(name),
  };
}
