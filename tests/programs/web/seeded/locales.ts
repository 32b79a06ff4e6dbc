import { below, outcome, pick, sample, some } from "./sampling.ts";

const alphabets = [
  [..."aAbB 019-_.\t"],
  [..."aAeéÉèßsSæÆøåǅªlL·\u0301\u0323\u0308\u00ad\ufffe-"],
  [..."иИйЙёαΆσςاآ\u0306\u0323\u0653\u0654\u0655"],
  [..."เแกข\u0e48\u0e4d\u0e32\u0fb2\u0f71\u0f72\u0f80\u0f74\u0cc6\u0cc2\u0cd5"],
  [..."あアぁｱー가각一丁㐀𠀀😀👍🏽\ud800\ue000\ufffd\uffff\u0378"],
  [..."0012٣９²½$a."],
];
const anyCharacter = () => String.fromCodePoint(below(pick([0x3400, 0x10000, 0x33500])));

sample("collation", () => {
  const letters = below(4) === 0 ? [1, 2, 3].map(anyCharacter) : pick(alphabets);
  const start = some(letters, 3).join("");
  const [left, right] = [1, 2].map(() => start + some(letters, 4).join(""));
  const options = {
    sensitivity: pick([undefined, undefined, "base", "accent", "case"]),
    numeric: below(2) === 0,
    caseFirst: pick([undefined, "upper", "lower"]),
    ignorePunctuation: below(4) === 0,
  };
  return [
    left,
    right,
    options,
    left.localeCompare(right, "en"),
    left.localeCompare(right, "en-US", options),
  ];
});
sample("toLocaleString", () => {
  const digits = () => pick([undefined, undefined, undefined, 0, 1, 2, 5, 22]);
  const scaled = ((below(20000) - 5000) / 1000) * 10 ** (below(12) - 5);
  const value = pick([
    scaled,
    scaled,
    BigInt(below(9999)) ** 7n,
    pick([0, -0, NaN, -Infinity, 1e21, 5e-324, 999.9995]),
  ]);
  const options = {
    style: pick([undefined, undefined, "percent", "currency"]),
    currency: pick(["USD", "eur", "GBP"]),
    minimumIntegerDigits: pick([undefined, digits()]),
    minimumFractionDigits: digits(),
    maximumFractionDigits: digits(),
    minimumSignificantDigits: pick([undefined, undefined, digits()]),
    maximumSignificantDigits: pick([undefined, undefined, digits()]),
    useGrouping: pick([undefined, false, "min2", "always", "false", "x"]),
  };
  return [
    `${value}`,
    options,
    value.toLocaleString("en"),
    outcome(() => value.toLocaleString("en", options)),
  ];
});
sample("dates", () => {
  const date = new Date((below(2e9) - 1e9) * pick([1, 1e3, 1e5, 9e6]));
  return [
    date,
    date.toLocaleString("en"),
    date.toLocaleDateString("en-US"),
    date.toLocaleTimeString(["en"]),
  ];
});

const maybe = (...values) => pick([undefined, ...values]);
const WIDTHS = ["narrow", "short", "long"];
const digits = () => pick(["numeric", "2-digit"]);
const month = () => pick([...WIDTHS, "numeric", "2-digit"]);
const dateParts = [
  () => ({}),
  () => ({ weekday: maybe(...WIDTHS), year: maybe(digits()), month: month(), day: digits() }),
  () => ({ era: maybe(...WIDTHS), year: digits(), month: maybe(month()) }),
];
const timeParts = [
  () => ({}),
  () => ({ hour: digits(), minute: maybe(digits()) }),
  () => ({ hour: maybe(digits()), minute: digits(), fractionalSecondDigits: maybe(1, 2, 3) }),
  () => ({ minute: maybe(digits()), second: digits() }),
];
const STYLES = ["full", "long", "medium", "short"];
const ZONES = ["Etc/UTC", "+0530", "-08", "us/eastern", "Europe/London", "Asia/Kolkata"];

sample("date formats", () => {
  const shown = pick([
    () => ({ dateStyle: maybe(...STYLES), timeStyle: maybe(...STYLES) }),
    () => ({ ...pick(dateParts)(), ...pick(timeParts)() }),
    () => ({ ...pick(timeParts)(), timeZoneName: pick(["short", "long", "longOffset"]) }),
  ])();
  const options = {
    ...shown,
    hour12: maybe(undefined, true, false),
    hourCycle: maybe("h11", "h12", "h23", "h24"),
    timeZone: maybe(...ZONES, "Mars/Olympus"),
  };
  // From 2017 to 2023, for which the system's database and Node's agree.
  const date = new Date(1.49e12 + below(2e9) * 101);
  return [
    options,
    outcome(() => {
      const format = new Intl.DateTimeFormat("en-US", options);
      return [format.format(date), format.formatToParts(date), format.resolvedOptions()];
    }),
    outcome(() => date.toLocaleString("en", options)),
    outcome(() => date.toLocaleDateString("en", options)),
    outcome(() => date.toLocaleTimeString("en", options)),
  ];
});
