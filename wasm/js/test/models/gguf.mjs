// Writes a Llama-family checkpoint as the GGUF file that llama.cpp serves. Its makers publish this model only as
// safetensors, and llama.cpp's own converter would need Python and PyTorch.
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR_TYPES = { F32: 0, BF16: 30 };
const TOKEN_TYPES = { normal: 1, control: 3 };
const ALIGNMENT = 32;

const NAMES = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};

const bytesOf = (Type, value) => Buffer.from(Type.of(value).buffer);
const uint32 = (value) => bytesOf(Uint32Array, value);
const uint64 = (value) => bytesOf(BigUint64Array, BigInt(value));
const string = (text) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const ENCODERS = { uint32, int32: uint32, float32: (value) => bytesOf(Float32Array, value), string };
const padding = (length) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

function member([key, type, value]) {
  const [tag, encode] = [uint32(VALUE_TYPES[type]), ENCODERS[type]];
  if (!Array.isArray(value)) return Buffer.concat([string(key), tag, encode(value)]);
  return Buffer.concat([string(key), uint32(VALUE_TYPES.array), tag, uint64(value.length), ...value.map(encode)]);
}

function metadata(config, tokenizer, chatTemplate) {
  const tokens = Object.entries(tokenizer.model.vocab).sort((a, b) => a[1] - b[1]);
  const special = new Set(tokenizer.added_tokens.map(({ id }) => id));
  return [
    ["general.architecture", "string", "llama"],
    ["llama.context_length", "uint32", config.max_position_embeddings],
    ["llama.embedding_length", "uint32", config.hidden_size],
    ["llama.feed_forward_length", "uint32", config.intermediate_size],
    ["llama.block_count", "uint32", config.num_hidden_layers],
    ["llama.attention.head_count", "uint32", config.num_attention_heads],
    ["llama.attention.head_count_kv", "uint32", config.num_key_value_heads],
    ["llama.attention.layer_norm_rms_epsilon", "float32", config.rms_norm_eps],
    ["llama.rope.freq_base", "float32", config.rope_theta],
    ["tokenizer.ggml.model", "string", "gpt2"],
    ["tokenizer.ggml.pre", "string", "smollm"],
    ["tokenizer.ggml.tokens", "string", tokens.map(([token]) => token)],
    ["tokenizer.ggml.token_type", "int32", tokens.map(([, id]) => TOKEN_TYPES[special.has(id) ? "control" : "normal"])],
    ["tokenizer.ggml.merges", "string", tokenizer.model.merges.map((pair) => [pair].flat().join(" "))],
    ["tokenizer.ggml.bos_token_id", "uint32", config.bos_token_id],
    ["tokenizer.ggml.eos_token_id", "uint32", config.eos_token_id],
    ["tokenizer.chat_template", "string", chatTemplate],
  ];
}

/** The checkpoint rotates the two halves of a head against each other, and llama.cpp its neighbouring rows. */
function interleaved(data, rows, headSize) {
  const width = data.length / rows;
  const sourceOf = (row) => row - (row % headSize) + ((row % headSize) >> 1) + (row % 2) * (headSize / 2);
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => data.subarray(sourceOf(row) * width).subarray(0, width)),
  );
}

function* tensorsOf(weights, config) {
  const start = 8 + Number(weights.readBigUInt64LE());
  const { __metadata__, ...header } = JSON.parse(weights.subarray(8, start));
  for (const [key, { shape, data_offsets }] of Object.entries(header)) {
    const [layer, part] = [/\d+/.exec(key)?.[0], key.split(".").at(-2)];
    let data = weights.subarray(start + data_offsets[0], start + data_offsets[1]);
    if (/^[qk]_proj/.test(part)) data = interleaved(data, shape[0], config.hidden_size / config.num_attention_heads);
    // A norm must be F32, whose upper half a BF16 is.
    if (shape.length === 1)
      data = Buffer.from(Uint32Array.from({ length: shape[0] }, (_, i) => data.readUInt16LE(2 * i) << 16).buffer);
    yield {
      name: `${layer ? `blk.${layer}.` : ""}${NAMES[part]}.weight`,
      shape,
      data,
      type: shape.length === 1 ? "F32" : "BF16",
    };
  }
}

/** Returns the pieces of the file. */
export function toGGUF({ config, tokenizer, chatTemplate, weights }) {
  const [members, tensors] = [metadata(config, tokenizer, chatTemplate), [...tensorsOf(weights, config)]];
  const head = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(members.length), ...members.map(member)];
  let offset = 0;
  for (const { name, shape, data, type } of tensors) {
    head.push(
      string(name),
      uint32(shape.length),
      ...shape.toReversed().map(uint64),
      uint32(TENSOR_TYPES[type]),
      uint64(offset),
    );
    offset += data.length + padding(data.length).length;
  }
  return [Buffer.concat(head), ...tensors.map(({ data }) => data)].flatMap((piece) => [piece, padding(piece.length)]);
}
