import { Notice, ProgressBar, useErrorText } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';
import type { SeasonStart } from './use-season-start';

/** How far the run has come, and then what it made and which teams failed, by cause. */
export function StartReport({ outcomes, running }: SeasonStart): ReactNode {
  const t = useT();
  const textOf = useErrorText();
  if (running !== undefined)
    return <ProgressBar label={t('start.running')} value={(100 * outcomes.length) / running} />;

  const started = outcomes.flatMap((outcome) => outcome.started ?? []);
  const total = (name: 'proposals' | 'unreached'): number => started.reduce((sum, team) => sum + team[name], 0);
  const failures = new Map<string, string[]>();
  for (const { team, error } of outcomes.filter((outcome) => !outcome.started))
    failures.set(textOf(error), [...(failures.get(textOf(error)) ?? []), team.name]);

  return (
    <>
      {started.length > 0 && (
        <Notice kind="success">
          {t('start.started', { count: started.length })} {t('start.made', { count: total('proposals') })}.
        </Notice>
      )}
      {total('unreached') > 0 && <Notice kind="warning">{t('start.unreached', { number: total('unreached') })}</Notice>}
      {[...failures].map(([cause, names]) => (
        <Notice key={cause} kind="error">
          {t('start.failure', { names: names.join(', '), cause })}
        </Notice>
      ))}
    </>
  );
}
