// marked rendering the pages of a manual, as a static site generator would.
import { marked } from "marked";

let seed = 23;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const pick = <T>(items: T[]) => items[random(items.length)];
const several = (least: number, most: number, make: () => string) =>
  Array.from({ length: least + random(most - least + 1) }, make);

const vocabulary = (
  "the a of to and in is it for with when that each server request option file value returns " +
  "default directory configuration before after must can't installed version plugin output café"
).split(" ");
const word = () => pick(vocabulary);
const words = (most: number) => several(1, most, word).join(" ");
const inlines: (() => string)[] = [
  () => `**${words(3)}**`,
  () => `_${words(2)}_`,
  () => `\`${word()}<${word()}>()\``,
  () => `\`--${word()}\``,
  () => `[${words(3)}](/guide/page-${random(99)} "${word()}")`,
  () => `[${words(2)}][ref${random(3)}]`,
  () => `https://example.com/docs/${random(999)}`,
  () => pick([`~~${word()}~~`, "<kbd>Ctrl</kbd>", "R&D", `![${word()}](figure.png)`]),
];
const phrase = () => (random(4) === 0 ? pick(inlines)() : words(5));
const sentence = () => `The ${several(2, 5, phrase).join(" ")}.`;
const paragraph = () => several(1, 4, sentence).join("\n");
const row = () => `| \`${word()}\` | ${random(500)} | ${phrase()} |`;
const codeLine = () => `const ${word()} = await load("${word()}", a < b && c);`;
const bullet = () => `- ${sentence()}${random(4) === 0 ? `\n  - ${phrase()}` : ""}`;
const blocks: (() => string)[] = [
  paragraph,
  paragraph,
  paragraph,
  () => several(2, 6, bullet).join("\n"),
  () => several(2, 5, () => `1. ${sentence()}`).join("\n"),
  () => several(2, 4, () => `- [${pick([" ", "x"])}] ${phrase()}`).join("\n"),
  () => `\`\`\`js\n${several(2, 10, codeLine).join("\n")}\n\`\`\``,
  () => `> **Note:** ${sentence()}\n> ${sentence()}`,
  () => `| Option | Default | Meaning |\n| :-- | --: | --- |\n${several(2, 8, row).join("\n")}`,
  () => `<details>\n<summary>${words(4)}</summary>\n</details>`,
];
const section = () => [`## ${words(4)}`, ...several(2, 6, () => pick(blocks)())].join("\n\n");
const references = [0, 1, 2].map((n) => `[ref${n}]: https://example.com/${n}`).join("\n");
const pages = Array.from({ length: 50 }, () =>
  [`# ${words(5)}`, ...several(4, 14, section), "---", references].join("\n\n"),
);

const BUILDS = 16;
let length = 0;
let checksum = 0;
for (let build = 0; build < BUILDS; build++) {
  for (const page of pages) {
    const html = marked.parse(page, { async: false, gfm: true });
    length += html.length;
    for (let i = build; i < html.length; i += BUILDS) {
      checksum = (Math.imul(checksum, 31) + html.charCodeAt(i)) | 0;
    }
  }
}
console.log(length, checksum);
