// Strings built by repeat, padEnd and += must not overwrite one another.
const stock: string[][] = [
  ["Item", "Shelf"],
  ["walnuts", "B-12"],
  ["cardamom pods", "A-3"],
  ["rye", "cellar"],
];
const widths = [0, 1].map((c) => stock.reduce((w, row) => Math.max(w, row[c].length), 0));
const rule = "*" + widths.map((w) => "=".repeat(w + 2)).join("*") + "*";
let sheet = rule;
for (const row of stock) {
  sheet += "\n: " + row.map((cell, c) => cell.padEnd(widths[c], ".")).join(" : ") + " :";
  sheet += "\n" + rule;
}
console.log(sheet);
console.log(sheet.length, rule.length);
export {};
