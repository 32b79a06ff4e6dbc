// What this file exports is the library's API.

/** The sum of two numbers. */
export function add(left: number, right: number): number {
  return left + right;
}

/** A greeting for someone. */
export function greet(name: string): string {
  return `Hello, ${name}!`;
}
