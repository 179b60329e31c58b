import type { TextKey, TextParams } from '../languages';
import type english from '../locales/en';

/** Every code has its text under `locales/`. */
export type ProblemCode = TextKey<typeof english>;

/** One thing that is wrong with a request, or that deserves a warning. */
export interface Problem {
  code: ProblemCode;
  field?: string;
  params?: TextParams;
}

/** The wrapper around every JSON reply. */
export interface Reply<Data = unknown> {
  statusCode: number;
  data: Data;
  messages: string[];
  errors?: Problem[];
  warnings?: Problem[];
  page?: unknown;
}

/** What the API client rejects with. Remotes and widgets know it by its shape. */
export interface CallFailure extends Error {
  /** 0 when no reply came. */
  status: number;
  problems: Problem[];
  /** The server's English, for a code that has no translation here. */
  messages: string[];
  request: { method: string; url: string; detail: string };
  /** For an unanswered write that may have added something. Resolves to whether it did. If not, it never will. */
  takeBack?(): Promise<boolean>;
}

export function isCallFailure(error: unknown): error is CallFailure {
  return error instanceof Error && 'problems' in error && 'request' in error;
}

/** No reply came from the server itself, or it lost its database, so a write may or may not have been saved. */
export function isUnanswered(error: unknown): boolean {
  const codes = ['requestFailed', 'noData', 'databaseAway'];
  return isCallFailure(error) && error.problems.some(({ code }) => codes.includes(code));
}
