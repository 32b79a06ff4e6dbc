// What forms and bodies do with blobs. A program that has none does not load this.

import { Blob, File, isBlob } from "../blob/blob.ts";
import { showValue } from "../errors/codes.ts";
import { toScalarString } from "./arguments.ts";
import type { Content } from "./bytes.ts";
import type { HeaderList } from "./header-list.ts";
import { mimeTypeOf, serializeMimeType } from "./mime-type.ts";

export function blobFrom(content: Content, headers: HeaderList): Blob {
  const type = mimeTypeOf(headers);
  return new Blob([content], { type: type === undefined ? "" : serializeMimeType(type) });
}

function toFile(blob: Blob, name: string | undefined): File {
  if (!(blob instanceof File)) return new File([blob], name ?? "blob", { type: blob.type });
  if (name === undefined) return blob;
  return new File([blob], name, { type: blob.type, lastModified: blob.lastModified });
}

/** Only a blob may come with the argument for a file name, even one that is undefined. */
export function toFormValue(
  where: string,
  value: unknown,
  hasName: boolean,
  name: unknown,
): string | File {
  if (isBlob(value)) return toFile(value, name === undefined ? name : toScalarString(name));
  if (!hasName) return toScalarString(value);
  const shown = typeof value === "string" ? `"${value}"` : showValue(value);
  throw new TypeError(`${where}: Expected value ("${shown}") to be an instance of Blob.`);
}
