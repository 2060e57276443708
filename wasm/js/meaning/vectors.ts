/** Turns texts into vectors. */
export interface Embedder {
  /** Names the model. When it changes, every vector is made again. */
  id: string;
  /** Resolves with a vector for each text, in order. Some models want to know which side of a search a text is on. */
  embed(texts: string[], side: "query" | "document"): Promise<readonly ArrayLike<number>[]>;
}

/** Embeds some texts, and checks and packs their vectors for the engine. */
export async function vectorsFrom(
  embedder: Embedder,
  texts: string[],
  side: "query" | "document",
): Promise<Uint8Array> {
  const vectors = await embedder.embed([...texts], side);
  const length = vectors?.[0]?.length ?? 0;
  if (length === 0 || vectors.length !== texts.length || vectors.some((vector) => vector.length !== length)) {
    throw new Error(`it must give one vector for each of the ${texts.length} texts, all of one length`);
  }
  const numbers = new Float32Array(length * texts.length);
  for (const [i, vector] of vectors.entries()) numbers.set(vector, i * length);
  if (!numbers.every(Number.isFinite)) throw new Error("its vectors hold something other than numbers");
  return new Uint8Array(numbers.buffer);
}
