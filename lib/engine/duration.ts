const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const PART = /(\d+(?:\.\d+)?) ?(ms|[smhdw]) ?/gy;

/** The milliseconds in `90s`, `10m`, `2h`, `14d` or `1h30m`. A number without a unit is no duration. */
export function parseDuration(text: string): number | undefined {
  const trimmed = text.trim();
  let [read, total] = [0, 0];
  for (const [whole, amount, unit] of trimmed.matchAll(PART)) {
    read += whole.length;
    // The pattern admits only those units.
    total += Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
  }
  return read > 0 && read === trimmed.length && Number.isSafeInteger(Math.round(total)) ? Math.round(total) : undefined;
}
