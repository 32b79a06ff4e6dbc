// Recursion and small arrays in fields: counting the ways to place queens, by backtracking.
class Board {
  private readonly size: number;
  private readonly columns: boolean[];
  private readonly rising: boolean[];
  private readonly falling: boolean[];

  constructor(size: number) {
    this.size = size;
    this.columns = Array<boolean>(size).fill(false);
    this.rising = Array<boolean>(2 * size).fill(false);
    this.falling = Array<boolean>(2 * size).fill(false);
  }

  countSolutions(row: number): number {
    if (row === this.size) return 1;
    let count = 0;
    for (let column = 0; column < this.size; column++) {
      if (this.isAttacked(row, column)) continue;
      this.mark(row, column, true);
      count += this.countSolutions(row + 1);
      this.mark(row, column, false);
    }
    return count;
  }

  private isAttacked(row: number, column: number): boolean {
    return (
      this.columns[column] || this.rising[row + column] || this.falling[row - column + this.size]
    );
  }

  private mark(row: number, column: number, taken: boolean): void {
    this.columns[column] = taken;
    this.rising[row + column] = taken;
    this.falling[row - column + this.size] = taken;
  }
}

const LARGEST = 13;
let checksum = 0;
for (let size = 1; size <= LARGEST; size++) checksum += new Board(size).countSolutions(0);
console.log(checksum);
