// The edges, errors and members of Date.
function attempt(action: () => unknown): string {
  try {
    return String(action());
  } catch (error) {
    return String(error);
  }
}
const show = (...actions: (() => unknown)[]) => {
  for (const action of actions) console.log(attempt(action));
};

const any = (value: unknown): any => value;
for (const object of [any(Date), Date.prototype]) {
  const keys = Reflect.ownKeys(object).filter((key) => !String(key).startsWith("toLocale"));
  console.log(keys.map((key) => String(key) + "/" + object[key].length).join(" "));
}
for (const time of [
  0,
  -1,
  8.64e15,
  -8.64e15,
  8.64e15 + 1,
  -62198755200000,
  253402300800000,
  -0.5,
]) {
  const date = new Date(time);
  console.log(date.getTime(), date.toJSON(), date.toUTCString());
}
for (const text of [
  "2024",
  "2024-02-30",
  "2024-02-32",
  "2024-02-29T24:00:00Z",
  "2024-02-29T24:00:01Z",
  "2024-02-29T10:00:00.1234567891+0530",
  "-000000-01-01T00:00:00Z",
  "Thu, 01 Jan 1970 00:00:01 GMT",
  "Tuesday, 5 March 2024 4:30 PM EST",
  "3/4/49 12:00 am UTC (a comment)",
  "5 Mar 2024 nonsense",
]) {
  console.log(text, Date.parse(text));
}
console.log(
  Date.UTC(99),
  any(Date).UTC(),
  Date.UTC(2000, -1, 0, 25, -1),
  Date.UTC(2000, any(undefined)),
);

const local = new Date(2024, 1, 29, 13, 14, 15, 16);
console.log(local.toDateString(), local.getDay(), local.getHours(), local.getMilliseconds());
local.setMonth(13, 31);
local.setMinutes(-1, 61);
console.log(local.toDateString(), local.getHours(), local.getMinutes(), any(local).getYear());
console.log(new Date("Feb 29 2024 13:14").getHours(), new Date("2024-02-29T13:14").getHours());
console.log(new Date(local).getTime() === +local, Math.abs(Date.now() - +new Date()) < 60000);

const invalid = new Date(NaN);
console.log(String(invalid), invalid.getDay(), invalid.setUTCHours(1), invalid.getTimezoneOffset());
console.log(invalid.setUTCFullYear(2001), any(invalid).setUTCDate(), invalid.setTime(any("5")));
const meddling: any = { valueOf: () => (invalid.setTime(1e12), 2) };
console.log(invalid.setUTCSeconds(meddling), any(invalid) - 1, any(new Date(NaN)) + 1);
for (const setter of ["setUTCHours", "setUTCMinutes"]) {
  invalid.setTime(NaN);
  console.log(any(invalid)[setter](1, meddling), invalid.getTime());
}
// The test runner sets TZ to UTC.
console.log(String(new Date(0)), new Date(-7e13).toTimeString(), typeof Date());
class Stamp extends Date {}
console.log(new Stamp(0) instanceof Stamp, JSON.stringify([new Stamp(1e12), new Date(NaN)]));
console.log(Date.prototype.toJSON.call({ toISOString: () => "borrowed" }));
show(
  () => new Date(NaN).toISOString(),
  () => Date.prototype.getTime.call({}),
  () => Date.prototype.setHours.call({}, 1),
  () => Date.prototype.toJSON.call({}),
  () => any(local)[Symbol.toPrimitive]("x"),
  () => new Date(any(1n)),
);
