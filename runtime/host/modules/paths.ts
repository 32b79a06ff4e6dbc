// The little that loading modules needs to know about absolute POSIX paths and file URLs.

export function isPath(specifier: string): boolean {
  if (specifier === "." || specifier === "..") return true;
  return specifier.startsWith("/") || specifier.startsWith("./") || specifier.startsWith("../");
}

export function packageName(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

export function folderOf(filename: string): string {
  return filename.slice(0, Math.max(1, filename.lastIndexOf("/")));
}

export function resolvePath(folder: string, path: string): string {
  const kept: string[] = [];
  for (const segment of (path.startsWith("/") ? path : folder + "/" + path).split("/")) {
    if (segment === "..") kept.pop();
    else if (segment !== "" && segment !== ".") kept.push(segment);
  }
  return "/" + kept.join("/");
}

/** The node_modules folders that the files of a folder find packages in, nearest first. */
export function lookupPaths(start: string): string[] {
  const paths: string[] = [];
  for (let folder = start; folder !== "/"; folder = folderOf(folder)) {
    if (!folder.endsWith("/node_modules")) paths.push(folder + "/node_modules");
  }
  paths.push("/node_modules");
  return paths;
}

export function urlOfPath(path: string): string {
  const escaped = encodeURI(path).replaceAll("#", "%23").replaceAll("?", "%3F");
  return "file://" + escaped.replaceAll("~", "%7E");
}

/** For a URL that starts with "file:". */
export function pathOfUrl(url: string): string {
  const rest = url.slice("file:".length);
  return decodeURIComponent(rest.startsWith("//") ? rest.slice(rest.indexOf("/", 2)) : rest);
}
