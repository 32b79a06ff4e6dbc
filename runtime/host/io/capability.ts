// Whether the program has a capability. The build has refused its own code already, so only a package finds out here.

declare function hostHasIo(): boolean;

export function hasIo(): boolean {
  return hostHasIo();
}

export function lackingCapability(library: string): Error {
  return new Error(`this program was built without ${library}`);
}

export function requireIo(): void {
  if (!hostHasIo()) throw lackingCapability("libuv");
}
