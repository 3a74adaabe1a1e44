// A real llama model that knows nothing. Embeddings are one-hot and its one layer adds zero, so
// the output weights are a table of which token follows which. Left alone it says "ok", and it calls
// a tool only when it must. Under a grammar it is brief: "ok" for a string, true, and low numbers.
import { encodeGguf, type Tensor } from "./gguf.ts";

/** What the tiny model says whenever it is free to choose. */
export const TINY_REPLY = "ok";

const END = "<|im_end|>";
const TOOL_CALL = "<tool_call>";
const SPACE = "▁";
const KIND = { normal: 1, unknown: 2, control: 3, userDefined: 4, byte: 6 };
const HEAD_SIZE = 32;

const byteToken = (code: number) => `<0x${code.toString(16).toUpperCase().padStart(2, "0")}>`;
const tokensOf = (text: string) => [...Buffer.from(text)].map(byteToken);

const vocabulary: [token: string, kind: number][] = [
  ["<unk>", KIND.unknown],
  ["<|im_start|>", KIND.control],
  [END, KIND.control],
  [TOOL_CALL, KIND.userDefined],
  [TINY_REPLY, KIND.normal],
  [SPACE, KIND.normal],
  ...Array.from({ length: 256 }, (_, code): [string, number] => [byteToken(code), KIND.byte]),
];
const tokens = vocabulary.map(([token]) => token);
const width = Math.ceil(tokens.length / HEAD_SIZE) * HEAD_SIZE;

/** Whatever ends a reply soonest comes first, and white space, which can go on for ever, last. */
const preferred = [END, ...tokensOf('"}],:t123456789{[<0abcdefghijklmnopqrsuvwxyz')];
const avoided = [SPACE, ...tokensOf(" \n\r\t\\")];

const [lineBreak, quote, brace, o, k] = tokensOf(`\n"}${TINY_REPLY}`);

/** A turn says its word in one token and a string in two, so that each can end in its own way. */
const favouritesAfter = {
  [lineBreak]: [TINY_REPLY],
  [TINY_REPLY]: [END, TOOL_CALL],
  [TOOL_CALL]: [lineBreak],
  [quote]: [o],
  [o]: [k],
  // Close the tool call rather than add another.
  [brace]: tokensOf("}]<"),
};

function score(previous: string, next: string) {
  const favourite = favouritesAfter[previous]?.indexOf(next) ?? -1;
  if (favourite >= 0) return 2 * preferred.length - favourite;
  if (preferred.includes(next)) return preferred.length - preferred.indexOf(next);
  return avoided.includes(next) ? -1 - avoided.indexOf(next) : 0;
}

function matrix(columns: number, rows: number, at = (_column: number, _row: number) => 0): Tensor {
  const values = Float32Array.from({ length: columns * rows }, (_, index) =>
    at(index % columns, Math.floor(index / columns)),
  );
  return { shape: [columns, rows], values };
}

const ones: Tensor = { shape: [width], values: new Float32Array(width).fill(1) };

/** ChatML. llama.cpp works out from the template how this model writes a tool call. */
const chatTemplate = `
{%- if tools %}{{ '<|im_start|>system\\nTools:\\n' }}
  {%- for tool in tools %}{{ tool | tojson }}{{ '\\n' }}{% endfor %}{{ '<|im_end|>\\n' }}
{%- endif %}
{%- for message in messages %}{{ '<|im_start|>' + message.role + '\\n' }}
  {%- if message.content %}{{ message.content }}{% endif %}
  {%- for call in message.tool_calls or [] %}
    {{- '<tool_call>\\n{"name": "' + call.function.name + '", "arguments": ' }}
    {{- call.function.arguments | tojson }}{{ '}\\n</tool_call>' }}
  {%- endfor %}{{ '<|im_end|>\\n' }}
{%- endfor %}
{%- if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}`.trim();

/** The bytes of a GGUF file, of under 1 MB. */
export function tinyModel(): Buffer {
  return encodeGguf(
    {
      "general.architecture": "llama",
      "general.name": "tiny",
      "general.license": "mit",
      "llama.block_count": 1,
      "llama.context_length": 32_768,
      "llama.embedding_length": width,
      "llama.feed_forward_length": HEAD_SIZE,
      "llama.attention.head_count": 1,
      "llama.attention.head_count_kv": 1,
      "llama.attention.key_length": HEAD_SIZE,
      "llama.attention.value_length": HEAD_SIZE,
      "llama.attention.layer_norm_rms_epsilon": { float: 1e-5 },
      "llama.rope.dimension_count": HEAD_SIZE,
      "tokenizer.ggml.model": "llama",
      "tokenizer.ggml.tokens": tokens,
      "tokenizer.ggml.token_type": vocabulary.map(([, kind]) => kind),
      "tokenizer.ggml.unknown_token_id": 0,
      "tokenizer.ggml.bos_token_id": 1,
      "tokenizer.ggml.eos_token_id": tokens.indexOf(END),
      "tokenizer.ggml.add_bos_token": false,
      "tokenizer.ggml.add_space_prefix": false,
      "tokenizer.chat_template": chatTemplate,
    },
    {
      "token_embd.weight": matrix(width, tokens.length, (column, row) => Number(column === row)),
      "blk.0.attn_norm.weight": ones,
      "blk.0.attn_q.weight": matrix(width, HEAD_SIZE),
      "blk.0.attn_k.weight": matrix(width, HEAD_SIZE),
      "blk.0.attn_v.weight": matrix(width, HEAD_SIZE),
      "blk.0.attn_output.weight": matrix(HEAD_SIZE, width),
      "blk.0.ffn_norm.weight": ones,
      "blk.0.ffn_gate.weight": matrix(width, HEAD_SIZE),
      "blk.0.ffn_up.weight": matrix(width, HEAD_SIZE),
      "blk.0.ffn_down.weight": matrix(HEAD_SIZE, width),
      "output_norm.weight": ones,
      // The norm multiplies each score by 17, so no temperature changes the choice.
      "output.weight": matrix(width, tokens.length, (column, row) =>
        score(tokens[column], tokens[row]),
      ),
    },
  );
}
