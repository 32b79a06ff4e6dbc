// `for await` over a readable stream.

import { ignore } from "./basics.ts";
import { combineErrors } from "./errors.ts";
import { whenFinished } from "./finished.ts";
import { destroyAny } from "./lifecycle.ts";
import type { Chunk, Options, Stream } from "./types.ts";

export type ChunkIterator = AsyncGenerator<Chunk, void> & { stream?: Stream };

export function iterate(stream: Stream, options?: Options): ChunkIterator {
  const iterator: ChunkIterator = chunksOf(stream, options?.destroyOnReturn !== false);
  iterator.stream = stream;
  return iterator;
}

async function* chunksOf(stream: Stream, destroysOnReturn: boolean): AsyncGenerator<Chunk, void> {
  let wake: (value?: unknown) => void = ignore;
  let isOver = false;
  let failure: unknown = null;
  const onReadable = (): void => wake();
  stream.on("readable", onReadable);
  const stopWatching = whenFinished(stream, { writable: false }, (error) => {
    isOver = true;
    failure = error ? combineErrors(failure, error) : null;
    wake();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (isOver) return;
      else await new Promise((resolve) => (wake = resolve));
    }
  } catch (error) {
    isOver = true;
    failure = combineErrors(failure, error);
    throw failure;
  } finally {
    if ((failure || destroysOnReturn) && (!isOver || stream._readableState.autoDestroy)) {
      destroyAny(stream, null);
    } else {
      stream.off("readable", onReadable);
      stopWatching();
    }
  }
}
