// Parts of the host layer that `fs` and `os` seldom need. An import would link them in any case.

export function hostBufferConstructor(): unknown {
  return hostExport("buffer/buffer.ts", "Buffer");
}

export function hostFileUrlToPath(url: unknown): unknown {
  return call(hostExport("url/files.ts", "fileURLToPath"), undefined, url);
}
