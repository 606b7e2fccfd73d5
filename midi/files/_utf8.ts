// Strict UTF-8. `TextDecoder` tells of bad bytes only by throwing, which for each Latin-1 syllable of a song's lyrics
// would take far longer than all the notes.

/** The first code point that needs so many bytes after its first one. A longer form than it needs is not UTF-8. */
const FIRST_OF_LENGTH = [0, 0x80, 0x800, 0x10000];
const LAST_CODE_POINT = 0x10ffff, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff;

/** The text of these bytes, or `undefined` if they are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  let text = "";
  for (let at = 0; at < bytes.length;) {
    let code = bytes[at++];
    if (code >= 0x80) {
      // The first byte starts with as many ones as there are bytes, and each later one starts with 10.
      const more = Math.clz32(~code << 24) - 1;
      if (more < 1 || more > 3 || at + more > bytes.length) return undefined;
      code &= 0x3f >> more;
      for (const end = at + more; at < end; at++) {
        if (bytes[at] >> 6 !== 0b10) return undefined;
        code = code << 6 | bytes[at] & 0x3f;
      }
      const isSurrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
      if (code < FIRST_OF_LENGTH[more] || code > LAST_CODE_POINT || isSurrogate) return undefined;
    }
    text += code > 0xffff ? String.fromCodePoint(code) : String.fromCharCode(code);
  }
  return text;
}
