import { create } from "zustand";

export interface Notice {
  message: string;
  isError?: boolean;
  /** Until it is dismissed, as an error does. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

export function notify(notice: Notice | undefined): void {
  useNotice.setState({ notice });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notifyError(error: unknown): void {
  notify({ message: messageOf(error), isError: true });
}
