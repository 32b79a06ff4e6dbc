// @hot
// What the parts of OutgoingMessage know of each other. The fields have Node's names, since packages read them.

import type { Callback, Chunk, Stream } from "../stream/types.ts";

export const OUT: unique symbol = Symbol("outgoing");

export type HeaderValue = string | number | readonly (string | number)[];

export interface Field {
  /** In lower case. */
  key: string;
  name: string;
  value: HeaderValue;
}

export interface Pending {
  data: Chunk;
  encoding: string | null | undefined;
  callback: Callback | undefined;
}

export class OutgoingState {
  socket: Stream | null = null;
  /** By their names in lower case. */
  fields: Map<string, Field> | undefined = undefined;
  /** The names whose lists of values go on one line. */
  uniqueNames: string[] | undefined = undefined;
  needsDrain = false;
  corked = 0;
  bodyBytes = 0;
  errored: unknown = null;
  highWaterMark: number;
  rejectsBodyWrites: boolean;

  constructor(highWaterMark: number, rejectsBodyWrites: boolean) {
    this.highWaterMark = highWaterMark;
    this.rejectsBodyWrites = rejectsBodyWrites;
  }
}

export interface Outgoing extends Stream {
  [OUT]: OutgoingState;
  outputData: Pending[];
  outputSize: number;
  /** The whole head, once it is settled. */
  _header: string | null;
  _headerSent: boolean;
  _contentLength: number | null;
  _hasBody: boolean;
  _trailer: string;
  /** Whether the connection ends with this message. */
  _last: boolean;
  chunkedEncoding: boolean;
  finished: boolean;
}
