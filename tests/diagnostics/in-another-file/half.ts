export function half(n: number): string {
  return n / 2;
}
