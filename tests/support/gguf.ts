// Writes GGUF version 3, llama.cpp's file format, with tensors of 32-bit floats.

export interface Tensor {
  /** Columns first, as GGUF has it. */
  shape: number[];
  values: Float32Array;
}

/** A number is an unsigned integer, and a list of numbers holds signed ones. */
export type Metadata = Record<
  string,
  string | number | boolean | { float: number } | string[] | number[]
>;

const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const FLOAT_TENSOR = 0;
const ALIGNMENT = 32;

const bytesOf = (values: ArrayBufferView) => Buffer.from(values.buffer);
const uint32 = (value: number) => bytesOf(Uint32Array.of(value));
const uint64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string) => [uint64(Buffer.byteLength(value)), Buffer.from(value)];
const padded = (bytes: Buffer) =>
  Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

function typedValue(value: Metadata[string]): Buffer[] {
  if (typeof value === "string") return [uint32(TYPE.string), ...text(value)];
  if (typeof value === "number") return [uint32(TYPE.uint32), uint32(value)];
  if (typeof value === "boolean") return [uint32(TYPE.bool), Buffer.of(Number(value))];
  if ("float" in value) return [uint32(TYPE.float32), bytesOf(Float32Array.of(value.float))];
  return [
    uint32(TYPE.array),
    uint32(typeof value[0] === "string" ? TYPE.string : TYPE.int32),
    uint64(value.length),
    ...value.flatMap((item) => (typeof item === "string" ? text(item) : [uint32(item)])),
  ];
}

export function encodeGguf(metadata: Metadata, tensors: Record<string, Tensor>): Buffer {
  const header = [
    Buffer.from("GGUF"),
    uint32(3),
    uint64(Object.keys(tensors).length),
    uint64(Object.keys(metadata).length),
    ...Object.entries(metadata).flatMap(([key, value]) => [...text(key), ...typedValue(value)]),
  ];
  const data: Buffer[] = [];
  let offset = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    header.push(...text(name), uint32(shape.length), ...shape.map(uint64));
    header.push(uint32(FLOAT_TENSOR), uint64(offset));
    const bytes = padded(bytesOf(values));
    data.push(bytes);
    offset += bytes.length;
  }
  return Buffer.concat([padded(Buffer.concat(header)), ...data]);
}
