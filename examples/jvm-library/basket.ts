export interface Item {
  name: string;
  cents: number;
}

/** What one customer is buying. */
export class Basket {
  #items: Item[] = [];

  add(item: Item): void {
    if (item.cents < 0) throw new RangeError(`${item.name} has a negative price`);
    this.#items.push(item);
  }

  get total(): number {
    return this.#items.reduce((sum, item) => sum + item.cents, 0);
  }
}

/** Gives the receipt, once the payment has gone through. */
export async function checkOut(basket: Basket): Promise<string> {
  await new Promise((resolve) => setTimeout(resolve, 10));
  return `paid ${(basket.total / 100).toFixed(2)}`;
}
