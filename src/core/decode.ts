import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says UTF-16, as a file redirected by PowerShell does. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

export function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Bytes that start with a byte-order mark become plain UTF-8. Any others stay as they are. */
export function withoutByteOrderMark(bytes: Uint8Array): Uint8Array {
  return getBOMEncoding(bytes) ? encode(decode(bytes)) : bytes;
}
