/** One of the user's own TypeScript types, which `x-ts-type` names. */
export interface OwnType {
  module: string;
  name: string;
}

/** A module may itself start with `#`, as those in a package's `imports` do. */
export function parseOwnType(value: unknown): OwnType | undefined {
  const [, module, name] = (typeof value === "string" && /^(.+)#([\p{IDS}_$][\p{IDC}$]*)$/u.exec(value)) || [];
  return module && name ? { module, name } : undefined;
}
