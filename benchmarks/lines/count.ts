// Counts the lines of a file or of standard input. Usage: count (events | iterator) [FILE]

import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

const [style, path] = process.argv.slice(2);
const input = path === undefined ? process.stdin : createReadStream(path);
const reader = createInterface({ input, crlfDelay: Infinity });

let lines = 0;
let characters = 0;
let errors = 0;

function count(line: string): void {
  lines++;
  characters += line.length;
  if (line.includes(" ERROR ")) errors++;
}

if (style === "events") {
  reader.on("line", count);
  await once(reader, "close");
} else {
  for await (const line of reader) count(line);
}
console.log(`${lines} lines, ${characters} characters, ${errors} errors`);
