import type { Problem } from '@ajour/shared-domain/api';
import { DEFAULT_LOCALE } from '@ajour/shared-domain/languages';
import { problemLoaders } from '@ajour/shared-domain/locales';
import en from '@ajour/shared-domain/locales/en';
import { translatorOf } from '#platform/wording';

export const problemTexts = translatorOf(en, (language) => problemLoaders[language]());

export function inEnglish({ code, field, params }: Problem): string {
  const text = problemTexts(DEFAULT_LOCALE)(code, params);
  return field ? `${field}: ${text}` : text;
}

/** A request that is turned down. Throwing one rolls back its transaction. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problems: Problem[],
  ) {
    super(problems.map(inEnglish).join(' '));
  }
}

export const invalid = (...problems: Problem[]): Refusal => new Refusal(400, problems);
export const notSignedIn = (): Refusal => new Refusal(401, [{ code: 'notSignedIn' }]);
export const forbidden = (problem: Problem = { code: 'noAccess' }): Refusal => new Refusal(403, [problem]);
export const conflict = (...problems: Problem[]): Refusal => new Refusal(409, problems);

/** Also the answer for a record outside the caller's teams, which must not be told from one that does not exist. */
export const notFound = (field?: string): Refusal =>
  new Refusal(404, [field ? { code: 'notFound', field } : { code: 'notFound' }]);

/** Throws the refusal if there is any problem. */
export function refuseAny(problems: Problem[], refusal: (...problems: Problem[]) => Refusal = invalid): void {
  if (problems.length > 0) throw refusal(...problems);
}
