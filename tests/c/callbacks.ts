import { attempt } from "./attempt.ts";
import * as c from "./shapes.ts";
import { C } from "./shapes.ts";

console.log(c.visit([1, 2, 3], 3, (_, value) => value * value, null)); // prints: 14
{
  using weight = C.alloc(C.int);
  weight.set(10);
  console.log(c.visit([1, 2], 2, (context, value) => C.cast(context, C.int).get() * value, weight)); // prints: 30
}
console.log(c.visit([2, 3], 2, (_, n) => c.visit([n, n], 2, (_, m) => m, null), null)); // prints: 10
console.log(c.operate({ apply: (value) => -value }, 4)); // prints: -4
c.split((text, length) => console.log(text.string(length))); // prints: abc
const mapped = c.transform((point, big, name, flag, real) => {
  console.log(point, big, name, flag, real); // prints: { x: 1, y: 2 } -9223372036854775808n name true 0.25
  return { x: point.y, y: real };
});
console.log(mapped); // prints: { x: 2, y: 0.25 }

// C runs to its end, and no more of the callback does.
const finished = c.visits_finished();
let runs = 0;
attempt(() =>
  c.visit(
    [1, 2, 3],
    3,
    () => {
      throw new RangeError(`run ${++runs}`);
    },
    null,
  ),
);
// prints: RangeError: run 1
console.log(c.visits_finished() - finished); // prints: 1
attempt(() => c.visit([1], 1, () => 0.5, null));
// prints: TypeError: the result of the callback visit.visitor (int) must be an integer from -2147483648 to 2147483647, not 0.5
attempt(() => c.counter_from(() => JSON.parse("{}").a.b));
// prints: TypeError: Cannot read properties of undefined (reading 'b')
console.log(c.live_count()); // prints: 0

const values = new Int32Array(100_000).fill(1);
const afterDetaching = c.visit(
  values,
  values.length,
  (_, value) => {
    if (values.length > 0) values.buffer.transfer();
    return value;
  },
  null,
);
console.log(afterDetaching); // prints: 100000

{
  using counter = c.counter_new(8)!;
  let lent: c.Point | undefined;
  c.counter_each(counter, (same, point) => {
    console.log(c.counter_next(same), point.x); // prints: 8 3
    attempt(() => c.counter_free(same));
    // prints: TypeError: argument counter of counter_free is in use by a call that has not returned
    lent = point;
  });
  attempt(() => lent!.x); // prints: TypeError: the Point was lent to a callback that has returned
}

c.set_handler(() => 1);
attempt(() => c.fire(0));
// prints: TypeError: the callback set_handler.handler did not run, since C called it after its release; one that C keeps must come from C.keep
{
  let total = 0;
  using handler = C.keep((value: number) => (total += value));
  c.set_handler(handler);
  console.log(c.fire(2), c.fire(3), total); // prints: 2 5 5
  attempt(() => c.fire_on_thread(100));
  // prints: TypeError: the callback set_handler.handler did not run, since C called it from another thread or a signal handler
  console.log(total); // prints: 5
}
attempt(() => c.fire(0));
// prints: TypeError: the callback set_handler.handler did not run, since C called it after its release; one that C keeps must come from C.keep

{
  using endless = C.keep((value: number) => c.fire(value));
  c.set_handler(endless);
  attempt(() => c.fire(0)); // prints: RangeError: Maximum call stack size exceeded
}
console.log(c.visit([4], 1, (_, value) => value, null)); // prints: 4
