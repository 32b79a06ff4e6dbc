// Turning a stream's data into "keypress" events.

import type { Stream } from "../stream/types.ts";
import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";
import { ESCAPE, isUnfinished, keyOf } from "./keys.ts";
import { utf8Decoder } from "./lines.ts";

interface Owner {
  escapeCodeTimeout?: number;
  isCompletionEnabled?: boolean;
}

const USUAL_ESCAPE_TIMEOUT = 500;

const decoderKey = Symbol("keypress-decoder");

class KeyDecoder {
  readonly #stream: Stream;
  readonly #owner: Owner;
  readonly #decoder = utf8Decoder();
  #sequence = "";
  #timer: Timer | undefined = undefined;

  constructor(stream: Stream, owner: Owner) {
    this.#stream = stream;
    this.#owner = owner;
  }

  take(chunk: unknown): void {
    const characters = [...this.#decoder.write(chunk)];
    if (characters.length === 0) return;
    clearTimeout(this.#timer);
    characters.forEach((character, index) => {
      // What comes in one chunk has been pasted, and a tab in that is text.
      this.#owner.isCompletionEnabled = index === characters.length - 1;
      this.#sequence += character;
      if (!isUnfinished(this.#sequence)) this.#emitKey();
    });
    // The Escape key sends what begins other keys' sequences, so only time can tell.
    if (this.#sequence.endsWith(ESCAPE))
      this.#timer = setTimeout(
        () => this.#emitKey(),
        this.#owner.escapeCodeTimeout ?? USUAL_ESCAPE_TIMEOUT,
      );
  }

  #emitKey(): void {
    const sequence = this.#sequence;
    this.#sequence = "";
    this.#stream.emit(
      "keypress",
      sequence.startsWith(ESCAPE) ? undefined : sequence,
      keyOf(sequence),
    );
  }
}

/** It listens for data, and so makes the stream flow, only while something listens for keys. */
export function emitKeypressEvents(stream: Stream, owner: Owner = {}): void {
  if (stream[decoderKey] !== undefined) return;
  const decoder = new KeyDecoder(stream, owner);
  stream[decoderKey] = decoder;
  function onData(chunk: unknown): void {
    if (stream.listenerCount("keypress") > 0) return decoder.take(chunk);
    stream.removeListener("data", onData);
    stream.on("newListener", onNewListener);
  }
  function onNewListener(event: unknown): void {
    if (event !== "keypress") return;
    stream.on("data", onData);
    stream.removeListener("newListener", onNewListener);
  }
  if (stream.listenerCount("keypress") > 0) stream.on("data", onData);
  else stream.on("newListener", onNewListener);
}
