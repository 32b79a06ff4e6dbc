// The parts of a turn of the event loop that belong to message ports, which are in the host layer.

let deliverCallback: unknown = undefined;
let finishCallback: unknown = undefined;
let anyPortKeepsAlive: boolean = false;
let anyPortHasWork: boolean = false;
let referencedPorts: i32 = 0;

export function webAttachToLoop(deliver: unknown, finish: unknown): void {
  deliverCallback = deliver;
  finishCallback = finish;
}

export function webSetLoopDemand(referenced: unknown, isClosing: unknown, hasWork: unknown): void {
  referencedPorts = typeof referenced === "number" ? referenced | 0 : 0;
  anyPortKeepsAlive = referencedPorts > 0 || isClosing === true;
  anyPortHasWork = hasWork === true;
}

export function referencedPortCount(): i32 {
  return referencedPorts;
}

export function portsKeepAlive(): boolean {
  return anyPortKeepsAlive;
}

export function portsHaveWork(): boolean {
  return anyPortHasWork;
}

export function deliverPortMessages(): void {
  if (anyPortHasWork) call(deliverCallback, undefined);
}

export function finishClosingPorts(): void {
  if (anyPortHasWork) call(finishCallback, undefined);
}
