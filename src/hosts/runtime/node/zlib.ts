import { deflateSync, gunzipSync, gzipSync, inflateSync, unzlibSync, zlibSync } from "fflate";
import { bytesOf, type Data } from "../shims/bytes.ts";
import { withCallback } from "./with-callback.ts";

const methods: Record<string, (bytes: Uint8Array) => Uint8Array> = {
  deflate: zlibSync,
  deflateRaw: deflateSync,
  gunzip: gunzipSync,
  gzip: (bytes) => gzipSync(bytes, { mtime: 0 }),
  inflate: unzlibSync,
  inflateRaw: inflateSync,
};

export default Object.fromEntries(
  Object.entries(methods).flatMap(([name, method]) => {
    const atOnce = (data: Data): Buffer => Buffer.from(method(bytesOf(data)));
    return [
      [`${name}Sync`, atOnce],
      [name, withCallback(atOnce)],
    ];
  }),
);
