export const WRITABLE = 1;
export const ENUMERABLE = 2;
export const CONFIGURABLE = 4;

/** A property descriptor. An absent value, getter or setter is the hole. */
export class Descriptor {
  value: unknown;
  getter: unknown;
  setter: unknown;
  attributes: i32;
  /** Which bits of `attributes` are present. */
  specified: i32;

  constructor(value: unknown, getter: unknown, setter: unknown, attributes: i32, specified: i32) {
    this.value = value;
    this.getter = getter;
    this.setter = setter;
    this.attributes = attributes;
    this.specified = specified;
  }
}
