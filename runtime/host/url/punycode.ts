// Punycode, as RFC 3492 has it.

const BASE = 36;
const MIN_THRESHOLD = 1;
const MAX_THRESHOLD = 26;
const SKEW = 38;
const DAMP = 700;
const INITIAL_BIAS = 72;
const FIRST_EXTENDED = 0x80;
const MAX_DELTA = 0x7fffffff;
const DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";

function adaptBias(delta: number, count: number, isFirst: boolean): number {
  let scaled = Math.floor(delta / (isFirst ? DAMP : 2));
  scaled += Math.floor(scaled / count);
  let bias = 0;
  for (; scaled > ((BASE - MIN_THRESHOLD) * MAX_THRESHOLD) >> 1; bias += BASE) {
    scaled = Math.floor(scaled / (BASE - MIN_THRESHOLD));
  }
  return bias + Math.floor((BASE * scaled) / (scaled + SKEW));
}

function threshold(level: number, bias: number): number {
  return Math.min(Math.max(level - bias, MIN_THRESHOLD), MAX_THRESHOLD);
}

function encodeDelta(delta: number, bias: number): string {
  let text = "";
  for (let rest = delta, level = BASE; ; level += BASE) {
    const least = threshold(level, bias);
    if (rest < least) return text + DIGITS[rest];
    text += DIGITS[least + ((rest - least) % (BASE - least))];
    rest = Math.floor((rest - least) / (BASE - least));
  }
}

function leastFrom(points: number[], bound: number): number {
  let least = Infinity;
  for (const point of points) if (point >= bound && point < least) least = point;
  return least;
}

/** Null if a delta overflows. */
export function encodePunycode(points: number[]): string | null {
  let text = "";
  for (const point of points) if (point < FIRST_EXTENDED) text += String.fromCharCode(point);
  const basicCount = text.length;
  if (basicCount > 0) text += "-";
  let bias = INITIAL_BIAS;
  let delta = 0;
  for (let done = basicCount, current = FIRST_EXTENDED; done < points.length; delta++, current++) {
    const next = leastFrom(points, current);
    delta += (next - current) * (done + 1);
    current = next;
    for (const point of points) {
      if (point < current) delta++;
      if (point !== current) continue;
      if (delta > MAX_DELTA) return null;
      text += encodeDelta(delta, bias);
      bias = adaptBias(delta, done + 1, done === basicCount);
      delta = 0;
      done++;
    }
  }
  return text;
}

/** Null if the text is not Punycode. */
export function decodePunycode(text: string): number[] | null {
  const basicCount = Math.max(text.lastIndexOf("-"), 0);
  const points: number[] = [];
  for (let i = 0; i < basicCount; i++) points.push(text.charCodeAt(i));
  let current = FIRST_EXTENDED;
  let bias = INITIAL_BIAS;
  for (let at = basicCount > 0 ? basicCount + 1 : 0, index = 0; at < text.length; index++) {
    const before = index;
    for (let weight = 1, level = BASE; ; level += BASE) {
      const digit = at < text.length ? DIGITS.indexOf(text[at++]) : -1;
      index += digit * weight;
      if (digit < 0 || index > MAX_DELTA) return null;
      if (digit < threshold(level, bias)) break;
      weight *= BASE - threshold(level, bias);
    }
    bias = adaptBias(index - before, points.length + 1, before === 0);
    current += Math.floor(index / (points.length + 1));
    if (current > 0x10ffff) return null;
    index %= points.length + 1;
    points.splice(index, 0, current);
  }
  return points;
}
