/** Runs jobs one at a time, in the order in which they were added. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    // The caller hears of a failure; the next job runs all the same.
    this.#last = result.catch(() => {});
    return result;
  }
}
