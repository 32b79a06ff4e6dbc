// A binary heap of timer lists, the one that expires first on top.

import { List } from "../../support/list.ts";
import type { TimerList } from "./schedule.ts";

function expiresBefore(a: TimerList, b: TimerList): boolean {
  return a.expiry !== b.expiry ? a.expiry < b.expiry : a.sequence < b.sequence;
}

export class TimerHeap {
  lists: List<TimerList> = new List<TimerList>();

  top(): TimerList | null {
    return this.lists.length > 0 ? this.lists.get(0) : null;
  }

  add(list: TimerList): void {
    list.position = this.lists.length;
    this.lists.push(list);
    this.reorder(list);
  }

  remove(list: TimerList): void {
    const last = this.lists.pop();
    if (last === list) return;
    last.position = list.position;
    this.reorder(last);
  }

  /** Moves a list from its `position` to where its expiry belongs. @shared */
  reorder(list: TimerList): void {
    let position = list.position;
    while (position > 0 && expiresBefore(list, this.lists.get((position - 1) >> 1))) {
      const parent = (position - 1) >> 1;
      this.place(this.lists.get(parent), position);
      position = parent;
    }
    for (let child = this.earlierChild(position); child >= 0; child = this.earlierChild(position)) {
      if (!expiresBefore(this.lists.get(child), list)) break;
      this.place(this.lists.get(child), position);
      position = child;
    }
    this.place(list, position);
  }

  /** Gives -1 for a leaf. */
  earlierChild(position: i32): i32 {
    const left = position * 2 + 1;
    const right = left + 1;
    if (right >= this.lists.length) return left < this.lists.length ? left : -1;
    return expiresBefore(this.lists.get(right), this.lists.get(left)) ? right : left;
  }

  place(list: TimerList, position: i32): void {
    this.lists.set(position, list);
    list.position = position;
  }
}
