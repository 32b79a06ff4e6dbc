// What a capability keeps outside the heap, such as a hash's state, has a number and an owner. It is
// released when the host layer says so, or else some time after its owner has died.

import { throwTypeError } from "../core/errors.ts";
import { JsObject } from "../core/structs.ts";

const FIRST_CAPACITY = 16;

class JsOwner extends JsObject {
  id: i32;

  constructor(id: i32) {
    super(null);
    this.id = id;
  }
}

class OwnerTable {
  owners: Slots = newWeakSlots<unknown>(0);
  /** For each free number, the next one. The list ends with the capacity. */
  links: Int32s = newInt32s(0);
  firstFree: i32 = 0;

  release(id: i32): void {
    releaseOwned(id);
    this.owners[id] = null;
    this.links[id] = this.firstFree;
    this.firstFree = id;
  }

  /** All numbers are taken. Growing unless half come free keeps the cost of looking constant for each claim. */
  makeRoom(): void {
    const capacity = this.links.length;
    let freed: i32 = 0;
    for (let id: i32 = 0; id < capacity; id++) {
      if (strengthen(this.owners[id]) instanceof JsOwner) continue;
      this.release(id);
      freed++;
    }
    if (freed <= capacity >> 1) this.grow(max(capacity << 1, FIRST_CAPACITY));
  }

  grow(capacity: i32): void {
    const owners = newWeakSlots<unknown>(capacity);
    const links = newInt32s(capacity);
    for (let id: i32 = 0; id < capacity; id++) {
      const isOld = id < this.links.length;
      const owner = isOld ? strengthen(this.owners[id]) : null;
      if (owner instanceof JsOwner) owners[id] = weaken(owner);
      links[id] = isOld ? this.links[id] : id + 1;
    }
    this.owners = owners;
    this.links = links;
  }

  claim(): JsOwner {
    if (this.firstFree === this.links.length) this.makeRoom();
    const id = this.firstFree;
    const owner = new JsOwner(id);
    this.firstFree = this.links[id];
    this.owners[id] = weaken(owner);
    return owner;
  }
}

let table: OwnerTable | null = null;

function ownerTable(): OwnerTable {
  if (table === null) table = new OwnerTable();
  return table;
}

export function hostNewOwner(): unknown {
  return ownerTable().claim();
}

/** Comparing with the table also keeps the owner alive up to here, whatever the optimiser knows of its number. */
export function ownedId(owner: unknown): i32 {
  if (owner instanceof JsOwner && strengthen(ownerTable().owners[owner.id]) === owner)
    return owner.id;
  throwTypeError("The resource has been released");
}

export function hostReleaseOwned(owner: unknown): void {
  ownerTable().release(ownedId(owner));
}
