// Draws each variant's time over Node's as SVG: a line for each program, on a logarithmic scale.

import { byGroup, divide, figure, variantsWith, type Results, type Row } from "./results.ts";

export const BASELINE = "node";

const WIDTH = 760;
const LEFT = 150;
const RIGHT = WIDTH - 30;
const TOP = 72;
const LINE_HEIGHT = 19;

// There is no background, and every colour is a mid-tone, so one picture suits light and dark pages.
// Marks differ in shape as well, for readers who cannot tell the colours apart.
const INK = "#747d88";
const MARKS = [
  { colour: "#2b86e0", path: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", filled: true },
  { colour: "#2b86e0", path: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "#c98500", path: "M-4-4h8v8h-8z" },
  { colour: "#dd5522", path: "M0-5.5L5.5 0L0 5.5L-5.5 0z" },
  { colour: "#0f9d70", path: "M0-5L5 4H-5z" },
  { colour: "#c065a8", path: "M-4-4L4 4M4-4L-4 4" },
  { colour: "#8a6fe0", path: "M-5 0H5M0-5V5" },
];

/** Gives the x of a ratio. */
type Scale = (ratio: number) => number;

export function drawChart({ variants, rows }: Results): string {
  const series = variantsWith("time", variants, rows).filter((variant) => variant !== BASELINE);
  const ticks = powersOfTwoAround(
    rows.flatMap((row) => series.flatMap((each) => ratio(row, each) ?? [])),
  );
  const span = Math.log(ticks[ticks.length - 1] / ticks[0]);
  const scale: Scale = (value) =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(value / ticks[0])) / span);
  const lines = byGroup(rows).flatMap(([group, members]) => [group, ...members]);
  const bottom = TOP + lines.length * LINE_HEIGHT;
  const title = "Time over Node's; further left is faster";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 10}" viewBox="0 0 ${WIDTH} ${bottom + 10}" font-family="sans-serif" font-size="13" fill="${INK}">`,
    `<title>${title}</title>`,
    text(LEFT, 12, title, 'font-weight="bold"'),
    ...legend(series),
    ...ticks.flatMap((tick) => gridLine(tick, scale(tick), bottom)),
    ...lines.flatMap((line, index) => {
      const y = TOP + 10 + index * LINE_HEIGHT;
      if (typeof line === "string") return text(8, y, line, 'font-weight="bold"');
      return programLine(line, series, scale, y);
    }),
    "</svg>\n",
  ].join("\n");
}

function ratio(row: Row, variant: string): number | undefined {
  return divide(figure(row, variant, "time"), figure(row, BASELINE, "time"));
}

function powersOfTwoAround(ratios: number[]): number[] {
  const lowest = Math.floor(Math.log2(Math.min(0.5, ...ratios)));
  const highest = Math.ceil(Math.log2(Math.max(2, ...ratios)));
  return Array.from({ length: highest - lowest + 1 }, (_, index) => 2 ** (lowest + index));
}

function legend(series: string[]): string[] {
  return series.flatMap((variant, index) => {
    const x = LEFT + 6 + index * 84;
    return [mark(index, x, 36), text(x + 11, 36, variant)];
  });
}

function gridLine(tick: number, x: number, bottom: number): string[] {
  const label = tick === 1 ? "Node" : tick < 1 ? `1/${1 / tick}` : `${tick}`;
  return [
    text(x, TOP - 10, label, 'text-anchor="middle"'),
    `<path d="M${x} ${TOP}V${bottom}" stroke="${INK}" opacity="${tick === 1 ? 1 : 0.25}"/>`,
  ];
}

function programLine(row: Row, series: string[], scale: Scale, y: number): string[] {
  const marks = series.flatMap((variant, index) => {
    const value = ratio(row, variant);
    return value === undefined ? [] : mark(index, scale(value), y);
  });
  return [
    text(18, y, row.name),
    `<path d="M${LEFT} ${y}H${RIGHT}" stroke="${INK}" opacity="0.15"/>`,
    ...marks,
  ];
}

function mark(index: number, x: number, y: number): string {
  const { colour, path, filled } = MARKS[index % MARKS.length];
  const paint = `fill="${filled ? colour : "none"}" stroke="${colour}" stroke-width="1.6"`;
  return `<path transform="translate(${x} ${y})" d="${path}" ${paint}/>`;
}

/** Centred on y. */
function text(x: number, y: number, content: string, attributes = ""): string {
  const escaped = content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y + 4}" ${attributes}>${escaped}</text>`;
}
