export const NO_POSTGRES: string;
export function installedPostgres(): string | undefined;
export function findPostgres(): string | undefined;
