export interface Place {
  /** Both count from 1. */
  line: number;
  column: number;
}

/** Text that cannot be read as a project at all, so that there is nothing for `check` to look at. */
export class UnreadableProject extends Error {
  override name = "UnreadableProject";
  readonly line?: number;
  readonly column?: number;
  /** It passes one of the limits. */
  readonly tooLarge: boolean;

  constructor(message: string, { line, column, tooLarge = false }: Partial<Place> & { tooLarge?: boolean } = {}) {
    super(message);
    this.line = line;
    this.column = column;
    this.tooLarge = tooLarge;
  }
}
