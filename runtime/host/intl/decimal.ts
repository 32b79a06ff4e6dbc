// A magnitude as decimal digits. A number's are its shortest, which is what ICU rounds, so 1.005 goes up.

export interface Decimal {
  /** No leading or trailing zeros; empty for zero. */
  digits: string;
  /** How many digits stand before the point. It may be negative, or more than there are. */
  point: number;
}

function trimmed(digits: string, point: number): Decimal {
  let end = digits.length;
  while (end > 0 && digits[end - 1] === "0") end--;
  return { digits: digits.slice(0, end), point: end === 0 ? 1 : point };
}

export function decimalOf(magnitude: number | bigint, scale: number): Decimal {
  if (typeof magnitude === "bigint") {
    const digits = `${magnitude}`;
    return trimmed(digits, digits.length + scale);
  }
  const [mantissa, exponent] = magnitude.toExponential().split("e");
  return trimmed(mantissa.replace(".", ""), Number(exponent) + 1 + scale);
}

/** Keeps `count` digits, taking a half away from zero. */
export function roundDecimal({ digits, point }: Decimal, count: number): Decimal {
  if (count < 0 || count >= digits.length || digits[count] < "5") {
    return trimmed(digits.slice(0, Math.max(count, 0)), point);
  }
  let end = count;
  while (end > 0 && digits[end - 1] === "9") end--;
  if (end === 0) return { digits: "1", point: point + 1 };
  return { digits: digits.slice(0, end - 1) + (Number(digits[end - 1]) + 1), point };
}

export function wholeDigits({ digits, point }: Decimal): string {
  return point > 0 ? digits.slice(0, point).padEnd(point, "0") : "";
}

export function fractionDigits({ digits, point }: Decimal): string {
  return point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
}
