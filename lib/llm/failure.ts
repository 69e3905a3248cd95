const MAX_DETAIL = 300;

/** A provider's refusal, in words that name the variable to look at. */
export function refusal(status: number, detail: string): Error {
  // Google answers a bad key with 400. The detail is left out, since some providers quote a part of the key.
  if (status === 401 || (status < 404 && /api.?key/i.test(detail))) {
    return new Error(`The model's provider refused the key (${status}). Check LLM_API_KEY.`);
  }
  return new Error(`The model's provider answered ${status}: ${excerpt(detail)}${adviceFor(status)}`);
}

function adviceFor(status: number): string {
  if (status >= 300 && status < 400) return " Redirects are not followed: set LLM_BASE_URL to the final address.";
  if (status === 403) return " Check that LLM_API_KEY may use LLM_MODEL.";
  if (status === 404) return " Check LLM_MODEL and LLM_BASE_URL.";
  if (status === 429) return " Try again later, or raise the quota of LLM_API_KEY.";
  return status >= 500 ? " Try again later, or choose another LLM_MODEL." : " Check LLM_MODEL.";
}

/** The first line of someone else's message, which leaves out a stack trace. It is cut only between words. */
export function excerpt(detail: string): string {
  const [line = ""] = detail.trim().split("\n", 1);
  const shown = line.length > MAX_DETAIL ? `${line.slice(0, MAX_DETAIL).replace(/\S*$/, "")}…` : line.trimEnd();
  return `"${shown}".`;
}
