import { create } from "zustand";

const KEY = "gantry.token";

let token: string | null = null;

/** Set while the user is being asked. `answer` takes whether they gave a token. */
export const useTokenRequest = create<{ answer?: (given: boolean) => void; refused?: boolean }>(() => ({}));

export function rememberToken(value: string): void {
  token = value;
  try {
    localStorage.setItem(KEY, value);
  } catch {
    // Without storage the token lasts as long as the page does.
  }
}

export function currentToken(): string | null {
  try {
    return token ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** `gantry serve` opens `/#token=…`. The token leaves the address, so that it is not bookmarked or shared. */
function takeTokenFromAddress(): void {
  const value = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!value) return;
  rememberToken(value);
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** Pasting that address into an open tab loads nothing, and changes only the fragment. */
export function watchAddressForToken(): () => void {
  takeTokenFromAddress();
  addEventListener("hashchange", takeTokenFromAddress);
  return () => removeEventListener("hashchange", takeTokenFromAddress);
}

let asking: Promise<boolean> | undefined;

/** Requests that are refused together share one question. */
export function askForToken(): Promise<boolean> {
  asking ??= new Promise<boolean>((answer) => {
    useTokenRequest.setState({ answer, refused: currentToken() !== null });
  }).finally(() => {
    asking = undefined;
    useTokenRequest.setState({ answer: undefined });
  });
  return asking;
}
