import { exec } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";

export interface Tree {
  label: string;
  weight?: number;
  children: Tree[];
}

export interface Observer {
  seen(value: number): boolean;
}

export const VERSION = "1.0";
let total = 0;

/** Adds to this instance's total. A comment may hold *\/ and \u and <b>. */
export function add(amount = 1): number {
  return (total += amount);
}

export const sum = (...values: number[]): number => values.reduce((a, b) => a + b, 0);

export function grow(tree: Tree): Tree {
  return { label: `${tree.label}${"weight" in tree ? "!" : "?"}`, children: [tree] };
}

export function count(words: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const word of words) counts[word] = (Object.hasOwn(counts, word) ? counts[word] : 0) + 1;
  return counts;
}

export function reversed(bytes: Uint8Array): Uint8Array {
  return bytes.toReversed();
}

export function square(value: bigint): bigint {
  return value * value;
}

export function find(key: string): string | undefined {
  return key === "" ? undefined : key;
}

export function lie(): number {
  return "text" as unknown as number;
}

export function fail(): never {
  throw new RangeError("out of range");
}

export function twice(step: (value: number) => number): (value: number) => number {
  return (value) => step(step(value));
}

export async function later(value: Promise<string>, delay: number): Promise<string> {
  await new Promise((resolve) => setTimeout(resolve, delay));
  if ((await value) === "") throw new Error("empty");
  return `${await value} later`;
}

export class Counter {
  static made = 0;
  value: number;
  #observers = new Set<Observer>();

  constructor(start: number) {
    this.value = start;
    Counter.made++;
  }

  observe(observer: Observer): number {
    return this.#observers.add(observer).size;
  }

  increment(): Counter {
    this.value++;
    for (const observer of this.#observers) observer.seen(this.value);
    return this;
  }
}

await Promise.resolve();

export enum Colour {
  Red,
  Green,
}

/** Gives the port of a server that answers with a child process's output. No timer wakes the loop meanwhile. */
export function serve(command: string): Promise<number> {
  const server = createServer((socket) => exec(command, (_, output) => socket.end(output)));
  return new Promise((resolve) => {
    server.listen(0, "127.0.0.1", () => resolve((server.address() as AddressInfo).port));
  });
}
