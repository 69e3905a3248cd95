interface Details {
  /** The HTTP status, when there was a reply. */
  status?: number;
  /** Rocket.Chat's name for the error, such as `error-room-not-found`. */
  errorType?: string;
  /** The request may have been carried out. */
  outcomeUnknown?: boolean;
  /** The same request may well succeed in a moment. */
  passing?: boolean;
}

/** A failed call, with a message that is fit for users. */
export class WorkspaceError extends Error {
  override readonly name = "WorkspaceError";
  readonly status: number | undefined;
  readonly errorType: string | undefined;
  readonly outcomeUnknown: boolean;
  readonly passing: boolean;

  constructor(message: string, details: Details = {}) {
    super(message);
    this.status = details.status;
    this.errorType = details.errorType;
    this.outcomeUnknown = details.outcomeUnknown ?? false;
    this.passing = details.passing ?? false;
  }
}

/** Rocket.Chat understood the request and said no: the thing is missing, hidden or not allowed. */
export function isRefusal(error: unknown): error is WorkspaceError {
  return error instanceof WorkspaceError && [400, 403, 404].includes(error.status ?? 0);
}

export function isOutcomeUnknown(error: unknown): error is WorkspaceError {
  return error instanceof WorkspaceError && error.outcomeUnknown;
}

export function asUnknownWrite(error: WorkspaceError): WorkspaceError {
  const advice = "The outcome is unknown: the write may have happened, so look before you repeat it.";
  return new WorkspaceError(`${error.message} ${advice}`, error);
}

/** For a write whose intent was recorded, and whose result was not. */
export function interruptedWrite(): WorkspaceError {
  return asUnknownWrite(
    new WorkspaceError("The server stopped while the request was under way.", { outcomeUnknown: true }),
  );
}
