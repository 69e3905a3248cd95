const DAY = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(time: number, zone: string): number {
  if (typeof zone !== "string") throw new Error('the time zone is missing; give one such as "Europe/Berlin"');
  const key = zone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(key, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return (sign === "-" ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes));
}

function inZone(time: string | number | null, zone: string): Record<string, string | number> {
  const instant = new Date(time ?? Number.NaN).getTime();
  if (Number.isNaN(instant)) throw new Error(`${JSON.stringify(time)} is not a time`);
  const offset = offsetAt(instant, zone);
  const clock = new Date(instant + offset);
  return {
    date: clock.toISOString().slice(0, 10),
    time: clock.toISOString().slice(11, 16),
    year: clock.getUTCFullYear(),
    month: clock.getUTCMonth() + 1,
    day: clock.getUTCDate(),
    hour: clock.getUTCHours(),
    minute: clock.getUTCMinutes(),
    second: clock.getUTCSeconds(),
    weekday: clock.getUTCDay() || 7,
    offsetMinutes: offset / 60_000,
  };
}

/** A time that clocks show twice is the first of the two; one that they skip is moved on by the gap. */
function fromZone(localTime: string, zone: string): string {
  const clock = /^\d{4}-\d\d-\d\d([T ][\d:.]+)?$/.test(localTime) ? Date.parse(`${localTime}Z`) : Number.NaN;
  if (Number.isNaN(clock)) throw new Error(`${JSON.stringify(localTime)} is not a time such as "2027-03-01T09:00"`);
  const before = offsetAt(clock - DAY, zone);
  const offset = [before, offsetAt(clock + DAY, zone)].find((one) => offsetAt(clock - one, zone) === one) ?? before;
  return new Date(clock - offset).toISOString();
}

type DateMethod = "toLocaleString" | "toLocaleDateString" | "toLocaleTimeString";
const formatDate =
  (method: DateMethod) =>
  (time: string, locale?: string, options?: Intl.DateTimeFormatOptions): string =>
    new Date(time ?? Number.NaN)[method](locale ?? "en-US", options ?? undefined);

/** What the host computes for the sandbox, from JSON to JSON, by its path from the global object. A method gets `this` first. */
export const HELPERS: Record<string, (...args: never[]) => unknown> = {
  btoa: (bytes: string) => btoa(bytes),
  atob: (base64: string) => atob(base64),
  toBase64: (text: string) => btoa(unescape(encodeURIComponent(text))),
  fromBase64: (base64: string) => new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
  structuredClone: (value: unknown) => value,
  inZone,
  fromZone,
  // QuickJS seeds its own from the clock, so realms made within one millisecond would give the same numbers.
  "Math.random": Math.random,
  // QuickJS has no `Intl`, and its own locale methods ignore their arguments without a word.
  "Date.prototype.toLocaleString": formatDate("toLocaleString"),
  "Date.prototype.toLocaleDateString": formatDate("toLocaleDateString"),
  "Date.prototype.toLocaleTimeString": formatDate("toLocaleTimeString"),
  "Number.prototype.toLocaleString": (value: number, locale?: string, options?: Intl.NumberFormatOptions) =>
    (value ?? Number.NaN).toLocaleString(locale ?? "en-US", options ?? undefined),
  "String.prototype.localeCompare": (text: string, other: string, locale?: string, options?: Intl.CollatorOptions) =>
    text.localeCompare(other, locale ?? "en-US", options ?? undefined),
};
