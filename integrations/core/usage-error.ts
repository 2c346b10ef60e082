/** Bad usage, bad configuration or a fault of the environment. Front ends print the message and exit 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
