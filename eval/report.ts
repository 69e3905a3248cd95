import type { Score } from "./score.ts";

const totalOf = ({ tokens }: Score): number => tokens.input + tokens.output;
const grouped = (count: number): string => Math.round(count).toLocaleString("en");

export function rowOf(score: Score): string {
  const row = `${score.verdict.padEnd(10)} ${grouped(totalOf(score)).padStart(7)}  ${score.request}`;
  return score.detail ? `${row}\n${" ".repeat(20)}${score.detail}` : row;
}

/** Each share is of all requests, so a refusal or a provider's failure counts against it. */
export function summaryOf(scores: Score[]): string {
  const share = (...verdicts: Score["verdict"][]): string => {
    const count = scores.filter(({ verdict }) => verdicts.includes(verdict)).length;
    return `${count} of ${scores.length} (${Math.round((100 * count) / scores.length)}%)`;
  };
  const totals = scores.map(totalOf);
  const total = totals.reduce((sum, tokens) => sum + tokens, 0);
  const about = scores.some(({ tokens }) => tokens.estimated) ? "about " : "";
  return [
    `Pass check: ${share("runs", "checks")}`,
    `Run on the practice workspace: ${share("runs")}`,
    `Declined, or answered with a question: ${share("cannot", "question")}`,
    `Tokens: ${about}${grouped(total)} in all, ${grouped(total / scores.length)} a request, ${grouped(Math.max(...totals))} at most`,
  ].join("\n");
}
