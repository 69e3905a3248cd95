/** The engine's record of a write, by which its fate can be told after a crash. */
export interface Intent {
  /** The same in each attempt. */
  id: string;
  /** An earlier attempt may have been carried out. */
  unsettled: boolean;
  record(): Promise<void>;
  /** The request that was recorded last did nothing. */
  withdraw(): void;
}
