import { channel, findChannel, type Name, type Subscriber } from "../diagnostics/channel.ts";
import { TracingChannel, type TracingSource } from "../diagnostics/tracing.ts";

export { channel };

export function hasSubscribers(name: Name): boolean {
  return findChannel(name)?.hasSubscribers ?? false;
}

export function subscribe(name: Name, subscriber: Subscriber): void {
  channel(name).subscribe(subscriber);
}

export function tracingChannel(source: TracingSource): TracingChannel {
  return new TracingChannel(source);
}

export function unsubscribe(name: Name, subscriber: Subscriber): boolean {
  return channel(name).unsubscribe(subscriber);
}

export { Channel } from "../diagnostics/channel.ts";
