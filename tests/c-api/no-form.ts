export function either(value: string | number): void {}
export const table = new Map<string, number>();
export function größe(): void {}
export function instance_create(): void {}
export function each(visit: (value: unknown) => void): void {}
export class Holder {
  pair: [number, number] = [1, 2];
  private hidden = new Set();
}
