// @hot
// A socket's timeout. A busy socket only notes the time, and its timer is set again when it comes early.

import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";

declare function elapsedTime(): number;

export function now(): number {
  return elapsedTime();
}

export class IdleTimer {
  private readonly onIdle: () => void;
  /** Zero for none. */
  private duration = 0;
  private deadline = 0;
  private timer: Timer | undefined = undefined;
  private timerDeadline = 0;

  constructor(onIdle: () => void) {
    this.onIdle = onIdle;
  }

  set(duration: number): void {
    this.duration = duration;
    this.touch();
  }

  touch(): void {
    if (this.duration === 0) return;
    this.deadline = now() + this.duration;
    if (this.timer === undefined || this.timerDeadline > this.deadline) this.start(this.duration);
  }

  stop(): void {
    this.duration = 0;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private start(delay: number): void {
    clearTimeout(this.timer);
    this.timerDeadline = this.deadline;
    this.timer = setTimeout(() => this.expire(), delay);
    this.timer.unref();
  }

  private expire(): void {
    this.timer = undefined;
    if (this.duration === 0) return;
    const left = this.deadline - now();
    if (left >= 1) this.start(Math.ceil(left));
    else this.onIdle();
  }
}
