/** Standard output belongs to the protocol. */
export function log(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
