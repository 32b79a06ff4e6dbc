// Seeded dates and date-like text. No result depends on the local time zone.
let seed = 16180339;
function below(limit: number): number {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % limit;
}
const pick = <T>(choices: T[]): T => choices[below(choices.length)];

const sums = new Map<string, number>();
function note(topic: string, text: string): void {
  let sum = sums.get(topic) ?? 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  sums.set(topic, (Math.imul(sum, 31) + 1) | 0);
}

const setters = [
  "setUTCFullYear",
  "setUTCMonth",
  "setUTCDate",
  "setUTCHours",
  "setUTCMinutes",
  "setUTCSeconds",
  "setUTCMilliseconds",
] as const;
const odd = () =>
  pick([below(100) - 20, below(5000) / 4 - 500, below(6e5) - 3e5, below(40) ? 1 : NaN]);

let broken = 0;
for (let i = 0; i < 1500; i++) {
  const date = new Date((below(2 ** 32) / 2 ** 31 - 1) * pick([8.6e15, 1e14, 4e12]));
  note("text", date.toISOString() + date.toUTCString());
  note(
    "day",
    [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCDay()].join(),
  );
  if (Date.parse(date.toISOString()) !== date.getTime()) broken++;
  const local = Date.UTC(2000, 0, 1, date.getHours(), date.getMinutes());
  const minutesApart = (local - date.getTime()) / 60000 + date.getTimezoneOffset();
  if (Math.abs(minutesApart - 1440 * Math.round(minutesApart / 1440)) >= 2) broken++;
  const values = Array.from({ length: 1 + below(4) }, odd);
  note("setters", String(Reflect.apply(date[pick([...setters])], date, values)));
  note("UTC", String(Date.UTC(odd(), odd(), odd(), odd(), odd(), odd(), odd())));
}
console.log("broken identities", broken);

const pieces = "2020|1999|0000|-000000|+002020|01|12|13|31|32|24|00|5|59|60|007|0530".split("|");
pieces.push(..."-|-|+|:|:|::|.|T| | | |,|/|(a(b))|)|Jan|march|am|PM|foo|10:30|10:30:15".split("|"));
pieces.push("2020-02-03", "2020-02-03T10:30", "1/2/2003 ", "1234567890123");
let valid = 0;
for (let i = 0; i < 8000; i++) {
  let text = "";
  for (let left = 1 + below(6); left > 0; left--) text += pick(pieces);
  // A zone counts only after a number.
  if (!/[1-9]/.test(text)) text += " 5";
  const time = Date.parse(text + pick(["0Z", " GMT", " est", " UTC+0530", " GMT-8"]));
  if (time === time) valid++;
  note("parse", String(time));
}
console.log("valid", valid);
for (const [topic, sum] of sums) console.log(topic, sum);
