// The objects that C has handles to. Each kind has a table of its own, so that the analysis keeps them apart.

import { refuseFromC } from "./incoming.ts";
import { API_BAD_HANDLE } from "./statuses.ts";

export class HandleTable {
  objects: Slots = newSlots(0);
}

export function cApiNewTable(): HandleTable {
  return new HandleTable();
}

/** Gives the slot, which the caller must fill. */
export function cApiNewHandle(address: i53, kind: i32): i32 {
  return apiNewHandle(address, kind);
}

export function cApiFillSlot(table: HandleTable, slot: i32, value: unknown): void {
  if (slot >= table.objects.length) table.objects = resizeSlots(table.objects, slot * 2 + 4);
  table.objects[slot] = value;
}

/** A slot stays beyond the table if making its object failed. */
export function cApiDropSlot(table: HandleTable, slot: i32): void {
  if (slot < table.objects.length) clearSlots(table.objects, slot, 1);
}

export function cApiHasHandleAt(address: i53): boolean {
  return !wordEquals(apiLoadWord(address), toWord(0));
}

export function cApiKindAt(address: i53): i32 {
  const kind = apiHandleKind(address);
  if (kind < 0)
    refuseFromC(API_BAD_HANDLE, "the handle has been released, or is not one of this instance's");
  return kind;
}

export function cApiObjectAt(table: HandleTable, address: i53): unknown {
  return table.objects[apiHandleSlot(address)];
}

export function cApiRefuseKind(wanted: string): never {
  refuseFromC(API_BAD_HANDLE, "the handle is not one of type " + wanted);
}
