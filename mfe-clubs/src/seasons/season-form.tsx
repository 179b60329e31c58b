import { useAction, useProfile } from '@ajour/shared-auth';
import {
  type ClubSeason,
  calendarSeason,
  createClubSeason,
  milestoneProblems,
  seasonOverlapProblems,
  updateClubSeason,
} from '@ajour/shared-domain/clubs';
import { Columns } from '@ajour/shared-ui';
import { DateField, FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { MilestonesField } from './milestones-field';
import { nextSeason } from './next-season';

interface Props {
  season: ClubSeason | undefined;
  others: readonly ClubSeason[];
  onClose(): void;
}

export function SeasonForm({ season, others, onClose }: Props): ReactNode {
  const t = useT();
  const create = useAction(createClubSeason);
  const update = useAction(updateClubSeason);
  const { today } = useProfile();
  const suggested = others.length > 0 ? nextSeason(others) : calendarSeason(Number(today.slice(0, 4)));
  return (
    <FormDialog
      title={t(season ? 'seasons.edit' : 'seasons.add')}
      schema={createClubSeason.input}
      initial={season ?? suggested ?? {}}
      check={(values) => [
        ...seasonOverlapProblems({ ...values, id: season?.id }, others),
        ...milestoneProblems(values, values.milestones ?? []),
      ]}
      onSubmit={(values) => (season ? update({ ...season, ...values }) : create(values))}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoFocus />
      <Columns>
        <DateField name="startDateLocal" label={t('seasons.start')} />
        <DateField name="endDateLocal" label={t('seasons.end')} />
      </Columns>
      <DateField name="endTargetDateTimeLocal" label={t('seasons.endTarget')} hint={t('seasons.endTargetHint')} />
      <MilestonesField />
    </FormDialog>
  );
}
