/** Control characters from a document could redraw the terminal or forge a line of output. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are what it removes
  return text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');
}

/** A result, to stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Progress or advice, to stderr. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
