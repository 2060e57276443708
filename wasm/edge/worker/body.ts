import { type Bytes, concat } from "../../js/bytes.js";

/** How long a refused request is listened to before it is answered. */
const DRAIN_MILLIS = 2000;

/** Reads a whole body, or returns null for one that is over the limit. */
export async function readBody(request: Request, limit: number): Promise<Bytes | null> {
  // The runtime holds a body to its declared length, and reads it with fewer copies.
  const declared = request.headers.get("content-length");
  if (declared !== null && Number(declared) <= limit) return new Uint8Array(await request.arrayBuffer());
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const part of request.body?.values({ preventCancel: true }) ?? []) {
    length += part.length;
    if (length > limit) break;
    parts.push(part);
  }
  if (length <= limit) return concat(parts);
  parts.length = 0;
  await drain(request);
  return null;
}

/** Reads a body to no purpose. A connection breaks if its reply comes while the request is still being sent. */
export async function drain({ body }: Request): Promise<void> {
  if (body === null || body.locked) return;
  await Promise.race([body.pipeTo(new WritableStream()).catch(() => {}), scheduler.wait(DRAIN_MILLIS)]);
}

const CHUNK_BYTES = 256 << 10;

/** Reads a body of any size a chunk at a time. `release` leaves what remains of it to be drained. */
export function chunksOf(body: ReadableStream): { readChunk(): Promise<Bytes | null>; release(): void } {
  const reader = body.getReader({ mode: "byob" });
  return {
    async readChunk() {
      const { value } = await reader.readAtLeast(CHUNK_BYTES, new Uint8Array(CHUNK_BYTES));
      return value?.length ? (value as Bytes) : null;
    },
    release: () => reader.releaseLock(),
  };
}

/** Gives the next piece of a body, null at its end, or why it failed. With false, it is told that no more are wanted. */
export type Pull = (wanted: boolean) => Bytes | string | null | undefined;

/** Sends the parts and then what `pull` gives, without joining them, and lets go of each once it is sent. */
export function streamOf(parts: Bytes[], pull?: Pull): ReadableStream<Bytes> {
  return new ReadableStream({
    pull(controller) {
      const part = parts.shift() ?? (pull ? pull(true) : null);
      if (part === null) controller.close();
      else if (typeof part === "object") controller.enqueue(new Uint8Array(part.buffer.transfer()));
      else controller.error(new Error(part));
    },
    cancel: () => void pull?.(false),
  });
}
