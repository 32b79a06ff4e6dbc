// A call that involves pointers. What C is given stays alive, and may not be released, until it ends.

import { type Block, newBlock, RELEASED, requireRooted } from "./blocks.ts";
import { lend, Loan, refuse } from "./loans.ts";
import { Reference } from "./references.ts";
import { type CType, NULLABLE } from "./types.ts";

let innermost: Call | null = null;

export class Call {
  readonly #outer = innermost;
  readonly #loans: Loan[] = [];
  /** Those of the pointers inside its arguments. */
  #innerLoans: Loan[] | null = null;
  #cleanUps: (() => void)[] | null = null;
  #reachedC = false;
  #hasEnded = false;

  borrow(value: unknown, type: CType, flags: number, what: string): Loan {
    const loan = lend(value, type, flags, true, what);
    loan.block.addUsers(1);
    this.#loans.push(loan);
    return loan;
  }

  borrowInside(loan: Loan): void {
    loan.block.addUsers(1);
    (this.#innerLoans ??= []).push(loan);
  }

  /** For a struct that is passed or returned by value. */
  temporary(type: CType): Loan {
    const block = newBlock(type.size, type.alignment);
    block.typeName = type.name;
    block.isTemporary = true;
    const loan = new Loan(block.start, block);
    block.addUsers(1);
    this.#loans.push(loan);
    return loan;
  }

  /** A struct that C returns may point into any of the arguments. */
  keepArgumentsFor(result: Block): void {
    let key = 0;
    for (const loan of this.#loans) result.hold(--key, loan.block, "");
  }

  atEnd(cleanUp: () => void): void {
    (this.#cleanUps ??= []).push(cleanUp);
  }

  /** Every argument has been accepted. */
  commit(): void {
    this.#reachedC = true;
  }

  /** What C has freed is marked before a result is read, which may have the same address. */
  noteConsumed(): void {
    this.#eachLoan(noteConsumed);
  }

  /** The block that this call lent at the address. */
  lentAt(address: number): Block | undefined {
    for (const loan of this.#loans) {
      if (loan.block.ending === "" && loan.block.contains(address)) return loan.block;
    }
    return undefined;
  }

  get outer(): Call | null {
    return this.#outer;
  }

  /** It runs even if a callback threw, so that what C made or freed is accounted for. */
  end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    try {
      if (this.#reachedC) {
        this.noteConsumed();
        this.#eachLoan(copyBack);
      }
    } finally {
      innermost = this.#outer;
      this.#eachLoan(giveBack);
      if (this.#cleanUps !== null) for (const cleanUp of this.#cleanUps) cleanUp();
    }
  }

  #eachLoan(action: (loan: Loan) => void): void {
    for (const loan of this.#loans) action(loan);
    if (this.#innerLoans !== null) for (const loan of this.#innerLoans) action(loan);
  }
}

function noteConsumed(loan: Loan): void {
  if (loan.isConsumed) loan.block.finish(RELEASED);
}

function copyBack(loan: Loan): void {
  loan.copyBack?.();
}

function giveBack(loan: Loan): void {
  loan.block.addUsers(-1);
  loan.block.isTemporary = false;
}

export function beginCall(): Call {
  innermost = new Call();
  return innermost;
}

export function currentCall(): Call | null {
  return innermost;
}

/** The address to store, at `address` in `holder`, for the value. */
export function addressToStore(
  value: unknown,
  type: CType,
  flags: number,
  holder: Block,
  address: number,
  what: string,
): number {
  const loan = lend(value, type, flags | NULLABLE, holder.isTemporary, what);
  if (loan.address === 0) return 0;
  holder.hold(address, loan.block, what);
  if (holder.isTemporary) innermost?.borrowInside(loan);
  return loan.address;
}

/** The address for a callback's result, which nothing of ours can keep alive. */
export function addressToReturn(value: unknown, type: CType, what: string): number {
  if (value !== null && !(value instanceof Reference))
    refuse(value, `a pointer to ${type.name}`, what);
  const loan = lend(value, type, NULLABLE, false, what);
  if (loan.address !== 0) requireRooted(loan.block, what);
  return loan.address;
}
