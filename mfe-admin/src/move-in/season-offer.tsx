import { useAction, useCan, useProfile } from '@ajour/shared-auth';
import { type ClubSeason, calendarSeason, createClubSeason } from '@ajour/shared-domain/clubs';
import type { ImportPreview } from '@ajour/shared-domain/imports';
import { Button, ErrorNotice, Inline, Notice } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  metadata: ImportPreview['metadata'];
  season: ClubSeason | undefined;
  onCreated(clubSeasonId: number): void;
}

/** Pledges belong to a season. Says which years are left out, and offers the first season to whoever may create it. */
export function SeasonOffer({ metadata: { otherYears = [], columns }, season, onCreated }: Props): ReactNode {
  const t = useT();
  const can = useCan();
  const thisYear = Number(useProfile().today.slice(0, 4));
  const create = useAction(createClubSeason);
  const creating = useMutation({
    mutationFn: (year: number) => create(calendarSeason(year)),
    onSuccess: ({ id }) => onCreated(id),
  });
  const hasFigures = columns.some(({ field }) => field === 'pledge' || field === 'paid');
  if (season)
    return (
      otherYears.length > 0 && (
        <Notice kind={hasFigures ? 'info' : 'warning'}>
          {t('moveIn.otherYears', { years: otherYears.join(', ') })}
        </Notice>
      )
    );

  const years = [...(hasFigures ? [thisYear] : []), ...otherYears].sort((one, other) => other - one);
  if (years.length === 0) return null;
  if (!can('association.manage')) return <Notice kind="warning">{t('moveIn.askForSeason')}</Notice>;
  const buttons = years.map((year) => (
    <Button
      key={year}
      label={t('moveIn.createSeason', { year })}
      isPending={creating.isPending}
      onPress={() => creating.mutate(year)}
    />
  ));
  return (
    <>
      <Notice kind="warning" action={<Inline>{buttons}</Inline>}>
        {t('moveIn.noSeason')}
      </Notice>
      {creating.error && <ErrorNotice error={creating.error} />}
    </>
  );
}
