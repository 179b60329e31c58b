import type { ImportLine, ImportOptions } from '@ajour/shared-domain/imports';
import type { useT } from './texts';

type LineAction = [label: string, change: ImportOptions];

export function matchedTo({ matches = [] }: ImportOptions, line: number, personId: number): ImportOptions {
  return { matches: [...matches.filter((match) => match.line !== line), { line, personId }] };
}

/** What the user can decide about a line, each as the options to verify the file with. */
export function lineActions(
  t: ReturnType<typeof useT>,
  { line, outcome, isOverruled, notes, validationErrors, suggestions }: ImportLine,
  options: ImportOptions,
  isPayment: boolean,
): LineAction[] {
  const overrules = options.overrules?.filter((overrule) => overrule.line !== line) ?? [];
  const matches = options.matches?.filter((match) => match.line !== line) ?? [];
  const overrule = (to: 'import' | 'ignored'): ImportOptions => ({ overrules: [...overrules, { line, outcome: to }] });
  const isNoted = (...codes: string[]): boolean => notes.some(({ code }) => codes.includes(code));

  const actions = suggestions.map(
    ({ personId, displayName, externalId }): LineAction => [
      t('statement.bookFor', { name: externalId ? `${displayName} (${externalId})` : displayName }),
      matchedTo(options, line, personId),
    ],
  );
  if (isOverruled || options.matches?.some((match) => match.line === line))
    return [...actions, [t('undoChoice'), { overrules, matches }]];
  if ((outcome === 'duplicate' && isPayment) || isNoted('vippsPayoutInBank', 'notAPayment'))
    actions.push([t('bookAnyway'), overrule('import')]);
  if (validationErrors.some(({ code }) => code === 'numberOfAnother'))
    actions.push([t('samePerson'), overrule('import')]);
  if (validationErrors.some(({ code }) => code === 'nameTwice' || code === 'whichNamesake'))
    actions.push([t('anotherPerson'), overrule('import')]);
  if (isNoted('outgoing')) actions.push([t('statement.bookAsRefund'), overrule('import')]);
  if (outcome !== 'duplicate' && outcome !== 'ignored') actions.push([t('leaveOut'), overrule('ignored')]);
  return actions;
}
