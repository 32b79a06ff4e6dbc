// Files as the web's streams and blobs.

import type { Blob } from "../../blob/blob.ts";
import { codedTypeError } from "../../errors/codes.ts";
import { validateObject, validateString } from "../../errors/validators.ts";
import type { streamOfSource } from "../../web-streams/host-source.ts";
import { readFile } from "../async/contents.ts";
import type { FileHandle } from "../async/file-handle.ts";
import { promised } from "../async/tasks.ts";
import { checkedPath } from "../paths.ts";
import { findStatus } from "../status.ts";

const CHUNK_SIZE = 16384;

export function webStreamOf(handle: FileHandle, autoClose: boolean): object {
  const finish = (): unknown => autoClose && handle.close();
  return hostExport<typeof streamOfSource>("web-streams/host-source.ts", "streamOfSource")(
    {
      start: (feed) => void handle.once("close", () => feed.close()),
      async pull(feed) {
        const { bytesRead, buffer } = await handle.read(new Uint8Array(CHUNK_SIZE));
        if (bytesRead > 0) return feed.enqueue(buffer.subarray(0, bytesRead));
        feed.close();
        await finish();
      },
      cancel: finish,
    },
    0,
  );
}

/** The blob holds what the file had when it was opened. */
export function openAsBlob(given: unknown, options: { type?: unknown } = {}): Promise<Blob> {
  validateObject(options, "options");
  const type = (options as { type?: unknown }).type || "";
  validateString(type, "options.type");
  const path = checkedPath(given);
  if (findStatus(path, true) === undefined)
    throw codedTypeError("ERR_INVALID_ARG_VALUE", "Unable to open file as blob");
  const BlobClass = hostExport<typeof Blob>("blob/blob.ts", "Blob");
  return promised((done) => readFile(path, done)).then((bytes) => new BlobClass([bytes], { type }));
}
