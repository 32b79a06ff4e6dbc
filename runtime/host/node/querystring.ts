import { querystring } from "../url/query-strings.ts";

export const unescapeBuffer = querystring.unescapeBuffer;
export const unescape = querystring.unescape;
export const escape = querystring.escape;
export const stringify = querystring.stringify;
export const encode = querystring.encode;
export const parse = querystring.parse;
export const decode = querystring.decode;

export default querystring;
