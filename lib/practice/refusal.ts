/** Becomes a 400 with Rocket.Chat's name for the error. */
export class Refusal extends Error {
  readonly errorType: string;

  constructor(errorType: string, reason: string) {
    super(`${reason} [${errorType}]`);
    this.errorType = errorType;
  }
}

export function refuse(errorType: string, reason: string): never {
  throw new Refusal(errorType, reason);
}

export function textIn(input: Record<string, unknown>, field: string): string {
  const value = input[field];
  return typeof value === "string" ? value : refuse("invalid-params", `"${field}" must be a string`);
}
