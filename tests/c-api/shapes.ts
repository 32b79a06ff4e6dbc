// The library that shapes.c and shapes.py use. Node's answers are plain from the source.

/** Adds two numbers. A comment may hold *\/ or end in a backslash: \ */
export function add(a: number, b: number): number {
  return a + b;
}

export const negate = (flag: boolean): boolean => !flag;
export const greet = (name: string): string => `Hello, ${name}! (${name.length})`;
export const twice = (big: bigint): bigint => big * 2n;
export const reversed = (bytes: Uint8Array): Uint8Array => bytes.reverse();
export const hex = (bytes: Buffer): string => bytes.toString("hex");
export const scaled = (values: Float64Array, by: number): Float64Array => values.map((x) => x * by);
export const words = (text: string): string[] => text.split(" ");
export const sum = (...values: number[]): number => values.reduce((a, b) => a + b, 0);
export const half = (n?: number): number | undefined => (n === undefined ? undefined : n / 2);
export const loneSurrogate = (): string => "a\ud800b";

export let calls = 0;

export function count(): number {
  return ++calls;
}

export enum Unit {
  Metre,
  Foot = -2,
  High = 0x80000000,
  Endless = 1 / 0,
  Name = 'f"t',
}

export interface Point {
  x: number;
  y: number;
  label?: string;
}

export function describe(point: Point): string {
  return JSON.stringify({ label: "none", ...point });
}

export class Shape {
  static made = 0;
  name: string;
  /** @internal */
  notes = new Map<string, Shape>();

  constructor(name: string) {
    this.name = name;
    this.notes.set("itself", this);
    Shape.made++;
  }

  area(): number {
    return 0;
  }
}

export class Square extends Shape {
  readonly side: number;

  constructor(side: number) {
    super("square");
    this.side = side;
  }

  override area(): number {
    return this.side ** 2;
  }

  corners(): Point[] {
    return [0, this.side].map((x) => ({ x, y: x }));
  }
}

export type Mapper = (n: number) => number;

export function sumMapped(upTo: number, map: Mapper): number {
  let total = 0;
  for (let i = 1; i <= upTo; i++) total += map(i);
  return total;
}

export const adder =
  (amount: number): Mapper =>
  (n) =>
    n + amount;

let remembered: Mapper = (n) => n;

export function remember(map: Mapper): void {
  remembered = map;
}

export const callRemembered = (n: number): number => remembered(n);

export interface Visitor {
  visit(shape: Shape, note: string): string;
}

export function tour(visitor: Visitor): string {
  return [new Square(2), new Shape("dot")].map((s) => visitor.visit(s, `é ${s.name}`)).join();
}

export interface Tree {
  children: Tree[];
  next?: Tree;
}

export const forest = (): Tree[] => [{ children: [] }];
export const maybeNothing = (): void | undefined => {};

export class Missing extends Error {}

/** It has the public members of a Point, and one more that no Point has. */
export class Pixel {
  #colour = 0;
  x = this.#colour;
  y = 0;
}

export function fail(message: string): number {
  throw new RangeError(message);
}

export const lie = (): number => JSON.parse('"seven"');
export const recurse = (n: number): number => recurse(n + 1) + 1;

export async function later(milliseconds: number): Promise<string> {
  if (milliseconds < 0) throw new Error("too soon");
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return "done";
}

export function countSoon(): void {
  queueMicrotask(count);
  setImmediate(count);
}

export function offsetIn(zone: string): number {
  if (zone !== "") process.env.TZ = zone;
  return new Date(2020, 0).getTimezoneOffset();
}

export function quit(code: number): void {
  process.exit(code);
}

/** Makes cycles, and keeps the last few. */
export function churn(rounds: number): number {
  const kept: Shape[] = [];
  for (let i = 0; i < rounds; i++) kept[i % 10] = new Shape("n" + i);
  return kept.length;
}
