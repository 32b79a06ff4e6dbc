// What the Tab key does.

import { showValue } from "../../errors/codes.ts";
import { type Reader, SESSION } from "../types.ts";
import type { Line } from "./line.ts";
import { widthOf } from "./screen.ts";

/** An empty completion parts two groups. The text is what they would replace. */
type Completions = [completions: string[] | undefined, text: string];

const GAP = 2;

function commonPrefix(texts: string[]): string {
  const [first = ""] = texts;
  let length = 0;
  while (length < first.length && texts.every((text) => text[length] === first[length])) length++;
  return first.slice(0, length);
}

function table(completions: string[], columns: number): string {
  const width = completions.reduce((widest, each) => Math.max(widest, widthOf(each)), 0) + GAP;
  const perRow = columns === Infinity ? 1 : Math.floor(columns / width) || 1;
  let text = "\r\n";
  let row: string[] = [];
  for (const completion of completions) {
    if (completion === "" || row.length === perRow) {
      text += completion === "" ? "\r\n\r\n" : "\r\n";
      row = [];
    }
    if (completion === "") continue;
    if (row.length > 0) text += " ".repeat(width - widthOf(row[row.length - 1]));
    text += completion;
    row.push(completion);
  }
  return row.length === 0 ? text : `${text}\r\n\r\n`;
}

function apply(
  reader: Reader,
  line: Line,
  [completions, text]: Completions,
  mayList: boolean,
): void {
  if (!completions || completions.length === 0) return;
  const prefix = commonPrefix(completions.filter((each) => each !== ""));
  if (text.startsWith(prefix)) {
    if (!mayList) return;
    line.remember();
    reader._writeToOutput(table(completions, reader.columns));
    reader._refreshLine();
  } else if (prefix.startsWith(text)) reader._insertString(prefix.slice(text.length));
  else line.replace(reader.line.slice(0, reader.cursor - text.length) + prefix, line.after);
}

/** Types what all the completions share. If that is nothing, a second press lists them. */
export function complete(reader: Reader, line: Line, mayList: boolean): void {
  reader.pause();
  reader[SESSION].complete(reader, line.before, (error, result) => {
    reader.resume();
    if (error) reader._writeToOutput(`Tab completion error: ${showValue(error)}`);
    else apply(reader, line, result as Completions, mayList);
  });
}
