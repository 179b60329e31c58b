import { isCallFailure, type Problem } from '@ajour/shared-domain/api';
import { problemLoaders } from '@ajour/shared-domain/locales';
import { i18n } from './i18n';
import { defineTexts } from './texts';

/** A remote adds its own copy to this namespace, so that a new code needs no new shell. */
export const problemTexts = defineTexts('problems', problemLoaders);

export function useProblemText(): (problem: Problem, fallback?: string) => string {
  const t = problemTexts.useT();
  return ({ code, params }, fallback) =>
    i18n.exists(code, { ns: 'problems', ...params }) ? t(code, params) : (fallback ?? t('unknownError'));
}

/** Any error in plain words. Nothing technical reaches the screen. */
export function useErrorText(): (error: unknown) => string {
  const textOf = useProblemText();
  return (error) => {
    if (!isCallFailure(error)) return textOf({ code: 'unknownError' });
    return [...new Set(error.problems.map((problem, index) => textOf(problem, error.messages[index])))].join(' ');
  };
}
