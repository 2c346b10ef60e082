export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'shift_jis' | 'gb18030' | 'windows-1251' | 'windows-1252';

export interface Decoded {
  /** Without a byte order mark, and with `\n` for every line ending. */
  text: string;
  encoding: Encoding;
  /** Set when the bytes are not Unicode, so that the encoding is a guess. */
  guessed: boolean;
}

/** Text that is the same however the file was saved (REQ-READ-003). */
export function decode(bytes: Uint8Array): Decoded {
  const unicode = utf16Of(bytes) ?? 'utf-8';
  const exact = decodeStrictly(bytes, unicode);
  const encoding = exact === undefined && unicode === 'utf-8' ? guessLegacy(bytes) : unicode;
  const text = exact ?? new TextDecoder(encoding).decode(bytes);
  return { text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, encoding, guessed: exact === undefined };
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

// Without a mark, UTF-16 shows in the zero bytes of the ASCII that nearly every document opens with.
function utf16Of([first, second]: Uint8Array): Encoding | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function guessLegacy(bytes: Uint8Array): Encoding {
  const lenient = new TextDecoder().decode(bytes);
  const count = (pattern: RegExp): number => lenient.match(pattern)?.length ?? 0;
  // Mostly valid UTF-8 is UTF-8 with a few damaged bytes.
  if (count(/[^\0-\x7f\ufffd]/g) > 2 * count(/\ufffd/g)) return 'utf-8';
  const high = bytes.filter((byte) => byte > 0x7f);
  const adjacent = bytes.filter((byte, at) => byte > 0x7f && (bytes[at + 1] ?? 0) > 0x7f).length;
  if (adjacent < high.length / 3) return 'windows-1252';
  if (/\p{sc=Hiragana}/u.test(decodeStrictly(bytes, 'shift_jis') ?? '')) return 'shift_jis';
  if (high.filter((byte) => byte >= 0xe0).length > high.length * 0.7) return 'windows-1251';
  return decodeStrictly(bytes, 'gb18030') === undefined ? 'windows-1252' : 'gb18030';
}
