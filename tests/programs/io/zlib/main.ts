// Deflate, zlib and gzip. Libraries differ in the bytes that they write, so those are seldom printed.

await import("./whole.ts");
await import("./streams.ts");
await import("./web.ts");
