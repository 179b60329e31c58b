import type * as z from 'zod';
import type { TextParams } from '../languages';
import type { Problem, ProblemCode } from './problem';

export type CheckResult<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

/** Validates a value, the same way in a form and on the server. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, value: unknown): CheckResult<z.output<Schema>> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  const problems = result.error.issues.map((issue): Problem => {
    const field = issue.path.join('.');
    return field ? { ...problemOf(issue), field } : problemOf(issue);
  });
  return { ok: false, problems };
}

/** The options of a zod refinement that reports the given problem. */
export function because(code: ProblemCode, field?: string, params?: TextParams): { params: Problem; path: string[] } {
  return { params: params ? { code, params } : { code }, path: field ? [field] : [] };
}

function problemOf(issue: z.core.$ZodIssue): Problem {
  if (issue.code === 'custom' && issue.params) return issue.params as Problem;
  if (issue.input === undefined || issue.input === null || issue.input === '') return { code: 'required' };
  switch (issue.code) {
    case 'too_small': {
      const params = { min: Number(issue.minimum) };
      if (issue.origin === 'array') return { code: 'chooseAtLeastOne' };
      if (issue.origin === 'string') return { code: 'tooFewCharacters', params };
      return { code: issue.inclusive ? 'belowMinimum' : 'notAboveMinimum', params };
    }
    case 'too_big': {
      const params = { max: Number(issue.maximum) };
      if (issue.origin === 'array') return { code: 'tooManyItems', params };
      return { code: issue.origin === 'string' ? 'tooManyCharacters' : 'aboveMaximum', params };
    }
    case 'invalid_value':
      return { code: 'notAChoice', params: { choices: issue.values.join(', ') } };
    case 'invalid_type':
      if (issue.expected === 'int') return { code: 'notAWholeNumber' };
      return { code: issue.expected === 'number' ? 'notANumber' : 'invalidValue' };
    default:
      return { code: 'invalidValue' };
  }
}
