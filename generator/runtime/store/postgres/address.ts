/** No `@` after the host, but in the options. One there would come from a password, whose pieces an error would then quote. */
const ADDRESS = /^postgres(?:ql)?:\/\/[^/?#]*(?:\/[^?#@]*(?:\?[^#]*)?|\?[^#@]*)?$/;

/** It never quotes the address, which holds a password. */
export function assertAddress(url: string): void {
  if (!ADDRESS.test(url))
    throw new Error(
      "DATABASE_URL is not of the form postgres://user:password@host:5432/database. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.",
    );
}
