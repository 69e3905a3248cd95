/** One JSON object a line, on standard output. Callers pass nothing that a request's body, query or headers held. */
export function logEntry(level: "info" | "error", event: string, fields: object = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
}

/** An error's message may quote a prompt or a project, so only its kind and its place are kept. */
export function logFault(error: unknown): void {
  const { name, message = "", stack = "" }: Partial<Error> = Object(error);
  const frames = stack.replace(message, "").match(/(?<=^ {4}at ).+/gm) ?? [];
  logEntry("error", "fault", { error: name, stack: frames });
}
