export async function start(_upTo?: string): Promise<void> {}
