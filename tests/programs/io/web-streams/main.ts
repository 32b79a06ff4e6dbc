// Web streams and blobs. Each topic runs to its end before the next starts.

await import("./readable.ts");
await import("./bytes.ts");
await import("./writable.ts");
await import("./blobs.ts");
await import("./node-streams.ts");
await import("./scenarios.ts");
