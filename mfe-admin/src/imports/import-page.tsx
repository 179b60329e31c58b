import { useApi, useCall, useCan, useProfile, useTeam } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import type { ImportDestination } from '@ajour/shared-domain/imports';
import { listClubs } from '@ajour/shared-domain/organizations';
import { useChoice, useClubSeason } from '@ajour/shared-host';
import { EmptyState, LinkButton, Loaded, Page, Select, useFormat, useSearchParam } from '@ajour/shared-ui';
import { ImportWizard } from '@ajour/shared-ui/import-wizard';
import type { ReactNode } from 'react';
import { generatePath } from 'react-router-dom';
import { useT } from '../texts';
import { IMPORT_TYPES, type ImportType } from './import-types';

const choicesOf = (rows: readonly { id: number; name: string }[] = []): { value: number; label: string }[] =>
  rows.map(({ id, name }) => ({ value: id, label: name }));

export function ImportPage(): ReactNode {
  const t = useT();
  const can = useCan();
  const team = useTeam();
  const { compare } = useFormat();
  const types = IMPORT_TYPES.filter(({ permission }) => can(permission));
  const [chosenType, chooseType] = useSearchParam('type');
  // The route's permission is that of the people import, so there is always one.
  const type = (types.find(({ calls }) => calls.type === chosenType) ?? types[0]) as ImportType;

  const clubs = useCall(listClubs, { teamId: team.id });
  const active = clubs.data
    ?.filter(({ isArchived }) => !isArchived)
    .sort((one, other) => compare(one.name, other.name));
  const [chosenClub, chooseClub] = useChoice('club');
  const club = active?.find(({ id }) => id === chosenClub) ?? active?.[0];
  const { seasons, season, select } = useClubSeason();

  const filters = (
    <>
      <Select
        label={t('imports.type')}
        choices={types.map(({ calls }) => ({ value: calls.type, label: t(`imports.types.${calls.type}`) }))}
        value={type.calls.type}
        onChange={chooseType}
      />
      {type.needs !== 'nothing' && club && (
        <Select label={t('imports.club')} choices={choicesOf(active)} value={club.id} onChange={chooseClub} />
      )}
      {type.needs === 'clubAndSeason' && season && (
        <Select label={t('imports.season')} choices={choicesOf(seasons.data)} value={season.id} onChange={select} />
      )}
    </>
  );

  function content(): ReactNode {
    const teamId = team.id;
    if (type.needs === 'nothing') return <Wizard type={type} destination={{ teamId }} />;
    if (!club) return <Loaded query={clubs}>{() => <Missing what="Club" />}</Loaded>;
    if (type.needs === 'club') return <Wizard type={type} destination={{ teamId, clubId: club.id }} />;
    if (!season) return <Loaded query={seasons}>{() => <Missing what="Season" />}</Loaded>;
    return <Wizard type={type} destination={{ teamId, clubId: club.id, clubSeasonId: season.id }} />;
  }

  return (
    <Page title={t('imports.title')} context={team.name} filters={filters}>
      {content()}
    </Page>
  );
}

function Missing({ what }: { what: 'Club' | 'Season' }): ReactNode {
  const t = useT();
  return <EmptyState title={t(`imports.no${what}`)} text={t(`imports.no${what}Text`)} />;
}

function Wizard({ type, destination }: { type: ImportType; destination: ImportDestination }): ReactNode {
  const t = useT();
  const { modules } = useProfile();
  const { calls, result } = type;
  const to = generatePath(result.path, { teamId: String(destination.teamId), clubId: String(destination.clubId) });
  return (
    <ImportWizard
      api={useApi()}
      calls={calls}
      destination={destination}
      hasTreasury={hasModule(modules, TREASURY)}
      help={t(`imports.help.${calls.type}`)}
      next={hasModule(modules, result.remote) && <LinkButton to={to} label={t('imports.toResult')} variant="primary" />}
    />
  );
}
