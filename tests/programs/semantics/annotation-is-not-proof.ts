// Values that came through `any` keep their real type, whatever the annotation says.
interface Order {
  id: string;
  qty: number;
}
const order: Order = JSON.parse('{"id":310,"qty":"6"}');
function nextId(id: string): string {
  return id + 1;
}
function restock(qty: number): number {
  return qty + 4;
}
console.log(nextId(order.id), typeof nextId(order.id));
console.log(restock(order.qty), typeof restock(order.qty));
console.log(order.id + "-A", order.qty * 2, typeof (order.qty * 2));
export {};
