// Summarises web servers' access logs: `log-stats top path access.log`, or `log-stats errors < access.log`.

import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Argument, Command, InvalidArgumentError } from "commander";

interface Hit {
  client: string;
  path: string;
  status: string;
}

const LINE = /^(\S+) \S+ \S+ \[[^\]]*\] "\S+ ([^\s?]+)[^"]*" (\d{3}) /;

async function* hitsIn(files: string[]): AsyncGenerator<Hit> {
  for (const file of files.length > 0 ? files : ["-"]) {
    const input = file === "-" ? process.stdin : createReadStream(file);
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const match = LINE.exec(line);
      if (match) yield { client: match[1], path: match[2], status: match[3] };
    }
  }
}

function positiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a positive integer.");
}

async function top(
  field: keyof Hit,
  files: string[],
  options: { count: number; json?: true },
): Promise<void> {
  const counts = new Map<string, number>();
  for await (const hit of hitsIn(files)) counts.set(hit[field], (counts.get(hit[field]) ?? 0) + 1);
  const rows = [...counts].sort((a, b) => b[1] - a[1]).slice(0, options.count);
  if (options.json) console.log(JSON.stringify(rows));
  else for (const [value, count] of rows) console.log(`${String(count).padStart(8)}  ${value}`);
}

async function errors(files: string[]): Promise<void> {
  for await (const { status, path } of hitsIn(files))
    if (status >= "500") console.log(status, path);
}

const program = new Command("log-stats").description("Summarise access logs.").version("1.0.0");

program
  .command("top")
  .description("list the commonest values of a field")
  .addArgument(new Argument("<field>").choices(["client", "path", "status"]))
  .argument("[files...]", "logs to read, or else standard input")
  .option("-n, --count <number>", "how many to list", positiveInteger, 10)
  .option("--json", "print JSON")
  .action(top);

program
  .command("errors")
  .description("list the requests that failed")
  .argument("[files...]")
  .action(errors);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
