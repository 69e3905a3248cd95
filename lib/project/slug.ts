/** Lower-case ASCII words, joined by dashes. */
export function slugOf(name: string, fallback: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  const words = unaccented.replace(/(?<=[a-z\d])[A-Z]/g, "-$&").toLowerCase();
  return words.match(/[a-z\d]+/g)?.join("-") ?? fallback;
}
