// Cloning a value while moving some of its objects into the copy.

import { DOMException } from "../web/dom-exception.ts";

declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesCanDetach(buffer: ArrayBuffer): boolean;
declare function bytesDetach(buffer: ArrayBuffer): void;
declare function webClone(value: unknown, originals: object[], substitutes: object[]): unknown;

/** The move of a port. Nothing changes until the whole value has been cloned. */
export interface Move {
  substitute: object;
  commit(): void;
}

/** Set once there are ports, so that cloning alone does not link them. */
export const portMover: { prepare?: (value: unknown) => Move | undefined } = {};

export function dataCloneError(message: string): DOMException {
  return new DOMException(message, "DataCloneError");
}

/** The buffers of the list go into `buffers`; the moves of its ports are the result. */
function prepareMoves(list: unknown[], buffers: Set<ArrayBuffer>): Map<object, Move> {
  const moves = new Map<object, Move>();
  for (const item of list) {
    if (bytesIsArrayBuffer(item)) {
      if (!bytesCanDetach(item))
        throw dataCloneError("Cannot transfer object of unsupported type.");
      if (buffers.has(item)) throw dataCloneError("Transfer list contains duplicate ArrayBuffer");
      buffers.add(item);
      continue;
    }
    const move = portMover.prepare?.(item);
    if (move === undefined) throw dataCloneError("Found invalid value in transferList.");
    if (moves.has(item as object))
      throw dataCloneError("Transfer list contains duplicate MessagePort");
    moves.set(item as object, move);
  }
  return moves;
}

export function cloneWithTransfer(
  value: unknown,
  list: unknown[],
): { data: unknown; ports: object[] } {
  if (list.length === 0) return { data: webClone(value, [], []), ports: [] };
  const buffers = new Set<ArrayBuffer>();
  const moves = prepareMoves(list, buffers);
  const ports = [...moves.values()].map((move) => move.substitute);
  const data = webClone(value, [...moves.keys()], ports);
  for (const buffer of buffers) bytesDetach(buffer);
  for (const move of moves.values()) move.commit();
  return { data, ports };
}
