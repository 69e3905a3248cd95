export function installedPostgres(): string | undefined;
export function findPostgres(): string | undefined;
