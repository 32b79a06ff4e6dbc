import buffer, { Blob as ImportedBlob } from "node:buffer";
import { run } from "./kit.ts";

const letters = new Blob(["ab", "", Uint8Array.of(99, 100), new Blob(["e", "f"])], { type: "A/b" });

await run("blobs", [
  () => new Blob("text"),
  () => new Blob([], 1),
  () => new Blob([], { endings: "other" }),
  () => Blob.prototype.text.call({}),
  () => [letters, new Blob([], { type: "é" }), ImportedBlob === Blob, buffer.File === File],
  () => Promise.all([letters.text(), letters.bytes(), letters.arrayBuffer()]),
  () =>
    Promise.all([[1, -1], [-3], [4, 2], [1.5, 99]].map((ends) => letters.slice(...ends).text())),
  () => letters.slice(0, 1, "X/y"),
  () => Array.fromAsync(letters.stream()),
  () => letters.stream().getReader({ mode: "byob" }).read(new Uint8Array(9), { min: 5 }),
  () => new Blob(["\ufeff\ud800", 1, null, new Uint16Array([0x4241]).buffer]).text(),
  () => new Blob(["a\r\nb"], { endings: "native" }).size,
  async () => {
    const bytes = Uint8Array.of(1, 2);
    const blob = new Blob([bytes]);
    bytes[0] = (await blob.bytes())[1] = (await Array.fromAsync(blob.stream()))[0][0] = 9;
    return blob.bytes();
  },
  () => new File([]),
  () => new File([letters], "\ud800.txt", { type: "text/plain", lastModified: new Date(5) }),
  () => [structuredClone(letters), structuredClone(new File([], "a", { lastModified: 1 }))],
  () => Math.abs(new File([], "now").lastModified - Date.now()) < 60_000,
]);
