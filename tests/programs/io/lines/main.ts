import { editing } from "./editing.ts";
import { keys } from "./keys.ts";
import { plainLines, questions } from "./plain.ts";
import { standardStreams } from "./standard.ts";

process.env.TERM = "xterm";
for (const part of [plainLines, questions, keys, editing, standardStreams]) {
  console.log(`--- ${part.name}`);
  await part();
}
