const chat = new BroadcastChannel("chat");
console.log(chat, new Intl.NumberFormat());
export {};
// error at missing-apis.ts:1:18: BroadcastChannel
// error at missing-apis.ts:2:28: Intl.NumberFormat
