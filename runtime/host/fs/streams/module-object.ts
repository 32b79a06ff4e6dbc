// Packages such as graceful-fs replace functions of the module's object, and streams must then call those.

let made: object | undefined;

export function noteModuleObject(exports: object): void {
  made = exports;
}

/** Undefined in a program that only reads exports by name. Making the object would link all of `fs`. */
export function moduleObject(): object | undefined {
  return made;
}
