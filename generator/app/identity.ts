import { createHash } from "node:crypto";

/** How Rocket.Chat knows an App. The same project always gets the same identity, so an upload updates its App. */
export interface Identity {
  id: string;
  /** Also names the App's user, `<slug>.bot`. */
  slug: string;
  className: string;
}

const DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const SLUG_LENGTH = { min: 3, max: 60 };

export function identityOf(name: string, appId: string | undefined): Identity {
  const hash = createHash("sha256").update(`gantry:${name}`).digest("hex");
  const slug = slugOf(name, hash);
  const className = `${slug.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase())}App`;
  return { id: appId ?? uuidOf(hash), slug, className };
}

/** The engine replaces an id that lacks the version and variant digits of a UUIDv4. */
function uuidOf(hash: string): string {
  return hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** A slug has only a to z and dashes. Two Apps cannot share a user, so what cannot be spelled becomes a hash. */
function slugOf(name: string, hash: string): string {
  const spelled = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\d/g, (digit) => ` ${DIGITS[Number(digit)]} `);
  const slug = spelled.match(/[a-z]+/g)?.join("-") ?? "";
  const fits = slug.length >= SLUG_LENGTH.min && slug.length <= SLUG_LENGTH.max;
  if (fits && !/[^\P{L}a-z]/u.test(spelled)) return slug;
  const letters = hash.slice(0, 8).replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)));
  return `${slug.slice(0, SLUG_LENGTH.max - letters.length - 1).replace(/-$/, "") || "app"}-${letters}`;
}
