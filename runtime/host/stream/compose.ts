// `compose`: a pipeline that is itself a duplex stream.

import { invalidArgValue, missingArgs } from "../errors/codes.ts";
import {
  findReadable,
  findWritable,
  isTransformStream,
  isWebStream,
} from "../web-streams/access.ts";
import { Bridge } from "./bridge.ts";
import { toDuplex } from "./duplex-from.ts";
import { whenFinished } from "./finished.ts";
import { duplexFromWeb, readableFromWeb, writableFromWeb } from "./from-web.ts";
import { destroyAny } from "./lifecycle.ts";
import { pipeline, type Stage } from "./pipeline.ts";
import { isReadable, isStream, isWritable } from "./status.ts";
import type { Stream } from "./types.ts";

/** The bridge needs Node's streams at both ends. These pass any chunk on as it is. */
function outerStage(given: Stage, name: string): Stage {
  if (typeof given === "function") return toDuplex(given, name);
  if (isTransformStream(given))
    return duplexFromWeb(given, { objectMode: true, allowHalfOpen: true });
  if (findReadable(given)) return readableFromWeb(given, { objectMode: true });
  return findWritable(given) ? writableFromWeb(given, { objectMode: true }) : given;
}

function checkedStage(given: Stage, index: number, last: number): Stage {
  const name = `streams[${index}]`;
  const isOuter = index === 0 || index === last;
  const stage = isOuter ? outerStage(given, index === 0 ? "body" : name) : given;
  if (!isStream(stage)) return stage;
  if (index < last && !isReadable(stage)) throw invalidArgValue(name, given, "must be readable");
  if (index > 0 && !isWritable(stage)) throw invalidArgValue(name, given, "must be writable");
  return stage;
}

export function compose(...given: Stage[]): Stream {
  if (given.length === 0) throw missingArgs('"streams" argument');
  if (given.length === 1) return toDuplex(given[0], "body");
  const stages = given.map((stage, index) => checkedStage(stage, index, given.length - 1));
  const head = stages[0];
  const tail = pipeline(stages, (error: unknown) => bridge.settle(error));
  const writable = Boolean(isWritable(head));
  const readable = Boolean(isReadable(tail));
  // A web stream has no object mode for the bridge to take over.
  const input = isWebStream(given[0]) ? undefined : head;
  const output = isWebStream(given.at(-1)) ? undefined : tail;
  const bridge: Bridge = new Bridge(input, output, writable, readable);
  if (writable) {
    bridge.writeTo(head);
    whenFinished(tail, {}, () => bridge.finish.release());
  }
  if (readable) bridge.readFrom(tail);
  bridge.destroyWith((error) => destroyAny(tail, error));
  return bridge.stream;
}
