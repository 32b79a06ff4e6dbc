// The library's `inspect` and `format`, with their types.

declare const inspectFunction: (value: unknown, options?: object) => string;
declare const hostFormat: (...args: unknown[]) => string;
declare const hostFormatWithOptions: (options: object, ...args: unknown[]) => string;

export const inspect = inspectFunction;
export const format = hostFormat;
export const formatWithOptions = hostFormatWithOptions;
