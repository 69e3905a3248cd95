import { CST, Lexer, type Parser } from "yaml";
import { MAX_DEPTH, TOO_DEEP, TOO_MANY } from "./limits.ts";
import { type Place, UnreadableProject } from "./unreadable.ts";

/** Stops at the first token past a limit: before the rest is parsed, and before the composer's recursion could overflow. */
export function* tokensOf(text: string, parser: Parser, placeOf: (offset: number) => Place): Generator<CST.Token> {
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    const message = limitPassedIn(parser.stack);
    if (message) throw new UnreadableProject(message, { ...placeOf(parser.offset), tooLarge: true });
  }
  yield* parser.end();
}

/** The stack holds the document, the collections that are open, and perhaps a scalar. */
function limitPassedIn(stack: CST.Token[]): string | undefined {
  if (stack.length > MAX_DEPTH + 2) return TOO_DEEP;
  if (openKey(stack[1]) !== "workflows") return undefined;
  const inSteps = openKey(stack[3]) === "steps";
  const list = stack[inSteps ? 4 : 2];
  const { most, message, fix } = inSteps ? TOO_MANY.steps : TOO_MANY.workflows;
  // A comment or a comma at the end counts as an item here. The exact count follows the parse.
  return CST.isCollection(list) && list.items.length > most + 1 ? `${message} ${fix}` : undefined;
}

function openKey(token: CST.Token | undefined): string | undefined {
  const key = CST.isCollection(token) ? token.items.at(-1)?.key : undefined;
  return CST.isScalar(key) ? key.source : undefined;
}
