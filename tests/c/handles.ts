import { attempt } from "./attempt.ts";
import {
  C,
  type Counter,
  counter_free,
  counter_itself,
  counter_new,
  counter_next,
  counter_open,
  counter_position,
  counter_shared,
  live_count,
  other_handle,
} from "./shapes.ts";

{
  using first = counter_new(5)!;
  using none = counter_new(-1);
  const opened = C.ref<Counter>();
  counter_open(7, opened);
  using second = opened.value!;
  console.log(counter_next(first), counter_next(first), counter_next(second), none, live_count());
  // prints: 5 6 7 null 2
}
console.log(live_count()); // prints: 0

{
  using counter = counter_new(0)!;
  const alias = counter_itself(counter)!;
  const position = counter_position(counter)!;
  console.log(position.y); // prints: 2
  counter_free(counter);
  // Its address is very likely used again, which must not bring the old handle back.
  using _successor = counter_new(1);
  attempt(() => counter_next(counter)); // prints: TypeError: argument counter of counter_next has been released
  attempt(() => counter_next(alias)); // prints: TypeError: argument counter of counter_next has been released
  attempt(() => counter_free(counter)); // prints: TypeError: argument counter of counter_free has been released
  attempt(() => position.y); // prints: TypeError: the Point was borrowed from a Counter that has been released
  console.log(counter); // prints: <Counter * released>
}
console.log(live_count()); // prints: 0

{
  using shared = counter_shared()!;
  attempt(() => counter_free(shared));
  // prints: TypeError: argument counter of counter_free is borrowed, so it cannot be released
}
console.log(counter_next(counter_shared()!), live_count()); // prints: 0 0

attempt(() => counter_next(other_handle() as any));
// prints: TypeError: argument counter of counter_next must be a pointer to Counter, not a pointer to Other
attempt(() => counter_next(Object.create(counter_shared())));
// prints: TypeError: argument counter of counter_next must be a pointer, not an object
attempt(() => counter_next(4096 as any));
// prints: TypeError: argument counter of counter_next must be a pointer to Counter, not 4096
attempt(() => {
  using _other = other_handle();
});
// prints: TypeError: no rule says how to release this Other *
