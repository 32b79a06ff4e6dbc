import { missingFunction } from "../missing.ts";

const HELP = "use an EventEmitter";

export const channel = missingFunction("diagnostics_channel.channel", HELP);
export const hasSubscribers = missingFunction("diagnostics_channel.hasSubscribers", HELP);
export const subscribe = missingFunction("diagnostics_channel.subscribe", HELP);
export const tracingChannel = missingFunction("diagnostics_channel.tracingChannel", HELP);
export const unsubscribe = missingFunction("diagnostics_channel.unsubscribe", HELP);
export const Channel = missingFunction("diagnostics_channel.Channel", HELP);
