import { IllegalStateException, Runtime, Thread } from "java:java.lang";
import { ArrayBlockingQueue, CompletableFuture, Executors } from "java:java.util.concurrent";

const home = Thread.currentThread();
const atHome = () => Thread.currentThread() === home;

console.log(await CompletableFuture.supplyAsync(atHome)); // prints: true
try {
  await CompletableFuture.failedFuture(new IllegalStateException("late"));
} catch (error) {
  console.log(error instanceof IllegalStateException); // prints: true
}

// Waiting in Java for a thread that calls back does not hang, and no increment is lost.
let count = 0;
const pool = Executors.newFixedThreadPool(4);
const futures = Array.from({ length: 40 }, () => pool.submit(() => ++count));
console.log(Math.max(...futures.map((future) => future.get())), count); // prints: 40 40
pool.shutdown();

// Nor does it if that thread waits in its turn.
const queue = new ArrayBlockingQueue<number>(1);
const producer = new Thread(() => [1, 2, 3, 4].forEach((number) => queue.put(number)));
producer.start();
console.log(queue.take(), queue.take(), queue.take(), queue.take()); // prints: 1 2 3 4
producer.join();

Runtime.getRuntime().addShutdownHook(new Thread(() => console.log("hook")));

// The program lives as long as a thread that is not a daemon.
new Thread(() => {
  setTimeout(() => console.log("timer from a callback", atHome()), 1);
}).start();
console.log("end of the module"); // prints: end of the module
// prints: timer from a callback true
// prints: hook
