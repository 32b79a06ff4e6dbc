// Deep recursion over small methods, with push and pop: the towers of Hanoi.
class Peg {
  private readonly disks: number[] = [];
  /** The sum of the sizes of all disks ever put here. */
  load = 0;

  put(disk: number): void {
    if (this.disks.length > 0 && this.disks[this.disks.length - 1] < disk) {
      throw new Error("a disk cannot lie on a smaller one");
    }
    this.disks.push(disk);
    this.load += disk;
  }

  take(): number {
    const disk = this.disks.pop();
    if (disk === undefined) throw new Error("the peg is empty");
    return disk;
  }
}

function move(count: number, from: Peg, to: Peg, spare: Peg): void {
  if (count === 0) return;
  move(count - 1, from, spare, to);
  to.put(from.take());
  move(count - 1, spare, to, from);
}

const DISKS = 27;
const left = new Peg();
const middle = new Peg();
const right = new Peg();
for (let disk = DISKS; disk > 0; disk--) left.put(disk);
move(DISKS, left, right, middle);
console.log(`${left.load} ${middle.load} ${right.load}`);
