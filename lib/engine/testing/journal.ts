/** A journal in memory. `durable` holds only what was flushed, as JSON, and so is what a crash would leave. */
export function journalOver(durable = new Map(), onFlush = () => {}) {
  const noted = new Map();
  return {
    durable,
    earlier: new Map(durable),
    note: (address, entry) => void noted.set(address, entry),
    async flush() {
      await onFlush();
      for (const [address, entry] of noted) durable.set(address, JSON.parse(JSON.stringify(entry)));
      noted.clear();
    },
  };
}
