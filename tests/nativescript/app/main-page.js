import { fromObject } from "@nativescript/core";

export function onNavigatingTo(event) {
  const model = fromObject({ taps: 0, onTap: () => model.set("taps", model.get("taps") + 1) });
  event.object.bindingContext = model;
}
