import { bytesOf } from "../shims/bytes.ts";

function isUtf8(data: ArrayBufferView): boolean {
  const bytes = Buffer.from(bytesOf(data));
  return Buffer.from(bytes.toString()).equals(bytes);
}

const isAscii = (data: ArrayBufferView): boolean => bytesOf(data).every((byte) => byte < 128);

export default { Blob, Buffer, File, atob, btoa, isAscii, isUtf8 };
