// The methods that read a whole body, which Request and Response share.

import type { Blob } from "../blob/blob.ts";
import type { blobFrom } from "./blobs.ts";
import type { Body } from "./body.ts";
import { type Content, copyOf, textOf } from "./bytes.ts";
import type { FormData } from "./form-data.ts";
import type { formFrom } from "./form-reading.ts";
import type { HeaderList } from "./header-list.ts";

export interface Message {
  readonly headers: HeaderList;
  readonly body: Body | null;
}

/** Finds the message in a method's receiver. Each reader calls it, so that a wrong receiver rejects. */
type Unwrap = (receiver: unknown) => Message;

function contentOf(message: Message): Content | Promise<Content> {
  if (message.body === null) return "";
  if (!message.body.isUnusable()) return message.body.readAll();
  throw new TypeError("Body is unusable: Body has already been read");
}

export async function readText(receiver: unknown, unwrap: Unwrap): Promise<string> {
  return textOf(await contentOf(unwrap(receiver)));
}

export async function readJson(receiver: unknown, unwrap: Unwrap): Promise<unknown> {
  return JSON.parse(textOf(await contentOf(unwrap(receiver))));
}

export async function readBytes(receiver: unknown, unwrap: Unwrap): Promise<Uint8Array> {
  return copyOf(await contentOf(unwrap(receiver)));
}

export async function readArrayBuffer(receiver: unknown, unwrap: Unwrap): Promise<ArrayBuffer> {
  return copyOf(await contentOf(unwrap(receiver))).buffer;
}

export async function readBlob(receiver: unknown, unwrap: Unwrap): Promise<Blob> {
  const message = unwrap(receiver);
  const content = await contentOf(message);
  return hostExport<typeof blobFrom>("fetch/blobs.ts", "blobFrom")(content, message.headers);
}

export async function readFormData(receiver: unknown, unwrap: Unwrap): Promise<FormData> {
  const message = unwrap(receiver);
  const content = await contentOf(message);
  return hostExport<typeof formFrom>("fetch/form-reading.ts", "formFrom")(content, message.headers);
}
