import { useAction, useTeam } from '@ajour/shared-auth';
import {
  createLocalSeason,
  type LocalSeason,
  localSeasonProblems,
  updateLocalSeason,
} from '@ajour/shared-domain/church';
import { useFormat } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { DateRangeFields } from '../section/date-range-fields';
import { useT } from '../texts';
import { nextYear } from './next-year';

interface Props {
  season: LocalSeason | undefined;
  seasons: readonly LocalSeason[];
  onClose(): void;
}

export function SeasonForm({ season, seasons, onClose }: Props): ReactNode {
  const t = useT();
  const teamId = useTeam().id;
  const { today } = useFormat();
  const create = useAction(createLocalSeason);
  const update = useAction(updateLocalSeason);
  return (
    <FormDialog
      title={t(season ? 'seasons.edit' : 'seasons.add')}
      schema={createLocalSeason.input}
      initial={season ?? { teamId, ...nextYear(seasons, today) }}
      check={(values) => localSeasonProblems({ ...values, id: season?.id }, seasons)}
      onSubmit={(values) => (season ? update({ ...season, ...values }) : create(values))}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoFocus />
      <DateRangeFields />
    </FormDialog>
  );
}
