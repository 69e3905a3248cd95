import { createRequire } from "node:module";

const { PersistenceBridge } = createRequire(import.meta.url)("apps-engine-host/server/bridges");

/** Matches associations as Rocket.Chat does. It gives the newest first, since MongoDB promises no order. */
export class MemoryPersistence extends PersistenceBridge {
  records = [];

  async createWithAssociations(data, associations) {
    return String(this.records.unshift({ data, associations }));
  }

  async readByAssociations(associations) {
    return this.#matching(associations).map(({ data }) => data);
  }

  async removeByAssociations(associations) {
    const removed = this.#matching(associations);
    this.records = this.records.filter((record) => !removed.includes(record));
    return removed.map(({ data }) => data);
  }

  #matching(wanted) {
    return this.records.filter(({ associations }) =>
      wanted.every(({ model, id }) => associations.some((one) => one.model === model && one.id === id)),
    );
  }
}
