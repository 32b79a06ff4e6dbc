// Catchable stack overflow, very long linked structures and cyclic garbage that must be reclaimed.
function depth(n: number): number {
  return depth(n + 1) + 1;
}
let unwound = false;
function guardedDepth(): void {
  try {
    depth(0);
  } finally {
    unwound = true;
  }
}
for (let i = 0; i < 2; i++) {
  try {
    guardedDepth();
  } catch (e) {
    console.log(e instanceof RangeError, unwound);
  }
}
function sumTo(n: number): number {
  return n === 0 ? 0 : n + sumTo(n - 1);
}
console.log(sumTo(5000));

interface Link {
  value: number;
  next: Link | null;
}
let list: Link | null = null;
for (let i = 0; i < 2_000_000; i++) list = { value: i, next: list };
let total = 0;
for (let at = list; at; at = at.next) total += at.value;
console.log(total);
list = null;

class Peer {
  other: Peer | null = null;
  payload: number[];
  notify: () => number;
  constructor(seed: number) {
    this.payload = new Array<number>(500).fill(seed);
    this.notify = () => this.payload[499] + this.other!.payload[0];
  }
}
const recent: Peer[] = [];
let checksum = 0;
for (let i = 0; i < 250_000; i++) {
  const a = new Peer(i);
  const b = new Peer(1);
  a.other = b;
  b.other = a;
  recent[i % 16] = a;
  checksum = (checksum + recent[(i * 7) % recent.length].notify()) % 1_000_003;
}
console.log(checksum);
