import { createTarDecoder } from "modern-tar";
import { UserError } from "../../course/user-error.ts";
import { archiveEnding, cleanPath, type Entry, isIgnored, limits, type Spend } from "./entry.ts";

function metered(spend: Spend): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, controller) {
      spend("tarBytes", chunk.length);
      controller.enqueue(chunk);
    },
  });
}

/** Lists a tar's files. It can be read only from its start, so what may be needed is held. */
export async function listTar(tar: Blob, spend: Spend, gzipped: boolean): Promise<Entry[]> {
  const bytes = gzipped ? tar.stream().pipeThrough(new DecompressionStream("gzip")) : tar.stream();
  const reader = bytes
    .pipeThrough(metered(spend))
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader();
  const entries: Entry[] = [];
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const { header, body } = next.value;
      spend("entries", 1);
      const path = cleanPath(header.name);
      const entry: Entry = { path, size: header.size, modifiedAt: header.mtime?.getTime() };
      const listed = header.type !== "directory" && !isIgnored(path);
      if (listed) {
        spend("files", 1);
        entries.push(entry);
      }
      const useful = entry.size <= limits.fileBytes || archiveEnding.test(path);
      if (listed && useful && header.type === "file") {
        spend("heldBytes", entry.size);
        const content = await new Response(body).blob();
        entry.read = async () => new Uint8Array(await content.arrayBuffer());
        entry.open = async () => content;
      } else {
        await body.cancel();
      }
    }
  } catch (error) {
    await reader.cancel().catch(() => undefined);
    if (error instanceof UserError) throw error;
    throw new UserError("The tar is broken, or is not a tar. Make a plain zip of the workspace.");
  }
  return entries;
}
