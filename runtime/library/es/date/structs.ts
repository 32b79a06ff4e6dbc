import { JsObject } from "../../core/structs.ts";

export class JsDate extends JsObject {
  /** Milliseconds since 1970, or NaN. */
  time: number;

  constructor(prototype: JsObject, time: number) {
    super(prototype);
    this.time = time;
  }
}
