// Parts of the host layer that `fs` and `os` seldom need. An import would link them in any case.

export function hostBufferConstructor(): unknown {
  return hostExport("buffer/buffer.ts", "Buffer");
}

export function hostFileUrlToPath(url: unknown): unknown {
  return call(hostExport("url/files.ts", "fileURLToPath"), undefined, url);
}

// These are the objects that `require` gives, which a host module cannot import.

export function hostDnsPromises(): unknown {
  return hostExport("node/dns/promises.ts", "default");
}

export function hostReadlinePromises(): unknown {
  return hostExport("node/readline/promises.ts", "default");
}
