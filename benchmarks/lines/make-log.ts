// Writes a log of about that many megabytes. One line in a thousand is not ASCII. Usage: make-log FILE MEGABYTES

import { closeSync, openSync, writeSync } from "node:fs";

const LEVELS = ["INFO", "INFO", "INFO", "WARN", "ERROR"];
const MEGABYTE = 1_000_000;

function lineAt(index: number): string {
  const time = new Date(index * 137).toISOString();
  const user = index % 1000 === 0 ? "Zoë → 東京" : `user${index % 977}`;
  const path = "/items".repeat(1 + (index % 7));
  return `${time} ${LEVELS[index % LEVELS.length]} ${user} GET ${path} ${index % 4093} ms\n`;
}

let block = "";
for (let index = 0; block.length < MEGABYTE; index++) block += lineAt(index);

const [path, megabytes] = process.argv.slice(2);
const file = openSync(path, "w");
for (let written = 0; written < Number(megabytes); written++) writeSync(file, block);
closeSync(file);
