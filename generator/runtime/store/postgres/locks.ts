/** Advisory locks are shared with whatever else uses the database, so ours have a first number of their own: "gant". */
export const LOCK_CLASS = 0x67616e74;

/** Held while the tables are made. */
export const SETUP_LOCK = 1;
/** Each `--http` server shares it, for as long as it lives. */
export const SERVED_LOCK = 2;
/** Shared while a run is added, so that its plan is not pruned just then. */
export const PLANS_LOCK = 3;
