/** A failure that the command line reports as one line, without a stack trace. */
export class Failure extends Error {}

export function causeOf(error: unknown): string {
  const { message, cause, errors } = error as Partial<AggregateError>;
  const inner: unknown = cause ?? errors?.[0];
  return inner ? causeOf(inner) : (message ?? String(error));
}
