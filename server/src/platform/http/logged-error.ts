/** What libraries say of an error's kind and place. PostgreSQL's `detail` is left out: it quotes the row. */
const FACTS = ['code', 'syscall', 'table', 'column', 'constraint', 'routine'] as const;
const MAX_CAUSES = 3;

export interface LoggedError {
  type: string;
  message: string;
  stack: string;
  [fact: string]: unknown;
}

/** An error as the log may hold it. Its message is withheld unless asked for, since it can quote anyone's data. */
export function loggedError(error: unknown, withMessage: boolean, causes = MAX_CAUSES): LoggedError {
  const fields: Partial<Error> & Record<string, unknown> = Object(error);
  const { message = '', stack = '', cause } = fields;
  // SQLite names columns and never values.
  const isShown = withMessage || String(fields.code).startsWith('SQLITE_');
  const frames = stack.replace(message, '').match(/(?<=^ {4}at ).*/gm) ?? [];
  return {
    type: fields.constructor?.name ?? typeof error,
    message: isShown ? message : '(withheld)',
    ...Object.fromEntries(FACTS.map((name) => [name, fields[name]])),
    stack: frames.join('\n'),
    cause: cause && causes > 0 ? loggedError(cause, withMessage, causes - 1) : undefined,
  };
}
