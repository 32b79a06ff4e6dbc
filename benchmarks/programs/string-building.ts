// Making text in the usual ways: +=, templates, join, padding, and escaping a character at a time.
interface Product {
  id: number;
  name: string;
  note: string;
  tags: string[];
}

let seed = 47;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const vocabulary = ["oak", "table", "R&D", "<b>", "lamp", '12"', "crème", "large", "set", "blue"];
const words = (count: number) => Array.from({ length: count }, () => vocabulary[random(10)]);
const products: Product[] = Array.from({ length: 2000 }, (_, id) => ({
  id,
  name: words(2).join(" "),
  note: words(4 + random(12)).join(" "),
  tags: words(random(4)),
}));

function escapeHtml(text: string): string {
  let escaped = "";
  for (const character of text) {
    if (character === "&") escaped += "&amp;";
    else if (character === "<") escaped += "&lt;";
    else if (character === '"') escaped += "&quot;";
    else escaped += character;
  }
  return escaped;
}
function asHtml(): string {
  let html = "<table>\n";
  for (const { id, name, note, tags } of products) {
    html += `<tr id="p${id}"><td>${escapeHtml(name)}</td><td>${escapeHtml(note)}</td><td>`;
    for (const tag of tags) html += "<span>" + escapeHtml(tag) + "</span>";
    html += "</td></tr>\n";
  }
  return html + "</table>";
}

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
function asCsv(): string {
  return products
    .map(({ id, name, note, tags }) => [id, quoted(name), quoted(note), tags.join(";")].join(","))
    .join("\r\n");
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    if (line.length + word.length >= width) {
      lines.push(line);
      line = "";
    }
    line += line === "" ? word : " " + word;
  }
  lines.push(line);
  return lines;
}
function asText(width: number): string {
  const lines: string[] = [];
  for (const { id, name, note } of products) {
    lines.push(String(id).padStart(5, "0") + " " + name.toUpperCase().padEnd(width, "."));
    for (const line of wrap(note, width)) lines.push(" ".repeat(6) + line);
  }
  return lines.join("\n");
}

const ROUNDS = 70;
let checksum = 0;
for (let round = 0; round < ROUNDS; round++) {
  for (const text of [asHtml(), asCsv(), asText(24 + (round % 20))]) {
    // Reading the text makes an engine finish any concatenation that it has put off.
    for (let i = round; i < text.length; i += 61) {
      checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
    }
  }
}
console.log(checksum);
