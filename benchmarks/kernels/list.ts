// Following and changing pointers: building, merge-sorting and reading a singly linked list.
class Link {
  readonly value: number;
  next: Link | null;

  constructor(value: number, next: Link | null) {
    this.value = value;
    this.next = next;
  }
}

function makeList(length: number, seed: number): Link {
  let head = new Link(seed, null);
  for (let i = 1; i < length; i++) head = new Link((head.value * 75 + 74) % 65_537, head);
  return head;
}

function merge(left: Link | null, right: Link | null): Link | null {
  const start = new Link(0, null);
  let last = start;
  while (left !== null && right !== null) {
    if (left.value <= right.value) {
      last.next = left;
      last = left;
      left = left.next;
    } else {
      last.next = right;
      last = right;
      right = right.next;
    }
  }
  last.next = left ?? right;
  return start.next;
}

function sort(head: Link, length: number): Link | null {
  if (length === 1) return head;
  const half = length >> 1;
  let middle = head;
  for (let i = 1; i < half; i++) middle = middle.next!;
  const rest = middle.next!;
  middle.next = null;
  return merge(sort(head, half), sort(rest, length - half));
}

const ROUNDS = 3000;
const LENGTH = 2000;
let checksum = 0;
for (let round = 0; round < ROUNDS; round++) {
  for (let link = sort(makeList(LENGTH, round), LENGTH); link !== null; link = link.next) {
    checksum = (checksum * 31 + link.value) % 1_000_003;
  }
}
console.log(checksum);
