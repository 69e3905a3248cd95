/** A fault in an expression or a template: in its text, or while it ran. */
export class ExpressionError extends Error {
  override name = "ExpressionError";
}
