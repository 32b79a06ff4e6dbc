// Local time, where the rules come from the system's database or from the executable's own table.

const ZONES = [
  "Europe/Paris",
  "Europe/Dublin",
  "America/New_York",
  "America/Santiago",
  "America/Nuuk",
  "Australia/Lord_Howe",
  "Asia/Kolkata",
  "Asia/Jerusalem",
  "Africa/Cairo",
  "Pacific/Chatham",
  "Etc/GMT+5",
  "UTC",
];
const HOUR = 3_600_000;

/** The hours of the year at which the offset changes. */
function changesIn(year: number): string[] {
  const changes: string[] = [];
  let previous = new Date(Date.UTC(year, 0)).getTimezoneOffset();
  for (let time = Date.UTC(year, 0); time < Date.UTC(year + 1, 0); time += HOUR) {
    const offset = new Date(time).getTimezoneOffset();
    if (offset !== previous) changes.push(`${new Date(time).toISOString()} ${offset}`);
    previous = offset;
  }
  return changes;
}

for (const zone of ZONES) {
  process.env.TZ = zone;
  console.log(
    zone,
    new Date(2021, 0, 15, 12).toString(),
    "|",
    new Date(2021, 6, 15, 12).toString(),
  );
  console.log(
    new Date(2021, 2, 28, 2, 30).toISOString(),
    new Date(2021, 10, 7, 1, 30).toISOString(),
  );
  for (const year of [1985, 2024, 2100]) console.log(changesIn(year).join(", "));
}

process.env.TZ = "Europe/Paris";
const moment = new Date(Date.UTC(2024, 6, 1, 22, 30));
console.log(moment.toLocaleString("en-US", { timeZone: "Asia/Tokyo" }), moment.getHours());
console.log(new Intl.DateTimeFormat("en-US").resolvedOptions().timeZone);
console.log(new Date(Date.UTC(1900, 0)).getSeconds(), new Date(8e15).getHours());

export {};
