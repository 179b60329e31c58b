import { useApi, useCall, useCan, useProfile, useTeam } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import type { ImportDestination } from '@ajour/shared-domain/imports';
import { listClubs } from '@ajour/shared-domain/organizations';
import { PersonLink, useChoice, useClubSeason } from '@ajour/shared-host';
import { EmptyState, LinkButton, Loaded, Page, Select, useFormat, useSearchParam } from '@ajour/shared-ui';
import { ImportWizard } from '@ajour/shared-ui/import-wizard';
import { HousePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { generatePath } from 'react-router-dom';
import { MOVE_IN_PATH } from '../people/paths';
import { useT } from '../texts';
import { IMPORT_TYPES, type ImportType } from './import-types';

const choicesOf = (rows: readonly { id: number; name: string }[] = []): { value: number; label: string }[] =>
  rows.map(({ id, name }) => ({ value: id, label: name }));

const ALL_CLUBS = 0;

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
  const [scope, chooseScope] = useSearchParam('clubs');
  const isForAll = type.needs === 'clubAndSeason' && scope === 'all';

  const filters = (
    <>
      <Select
        label={t('imports.type')}
        choices={types.map(({ calls }) => ({ value: calls.type, label: t(`imports.types.${calls.type}`) }))}
        value={type.calls.type}
        onChange={chooseType}
      />
      {type.needs !== 'nothing' && club && (
        <Select
          label={t('imports.club')}
          choices={[
            ...choicesOf(active),
            ...(type.needs === 'clubAndSeason' ? [{ value: ALL_CLUBS, label: t('imports.allClubs') }] : []),
          ]}
          value={isForAll ? ALL_CLUBS : club.id}
          onChange={(id) => {
            if (id !== ALL_CLUBS) chooseClub(id);
            chooseScope(id === ALL_CLUBS ? 'all' : undefined);
          }}
        />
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
    return (
      <Wizard type={type} destination={{ teamId, clubId: isForAll ? undefined : club.id, clubSeasonId: season.id }} />
    );
  }

  return (
    <Page
      title={t('imports.title')}
      context={team.name}
      filters={filters}
      actions={<LinkButton to={MOVE_IN_PATH} label={t('moveIn.action')} icon={HousePlus} iconOnly="onPhone" />}
    >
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
  const { teamId, clubId } = destination;
  const isInOnePlace = type.needs === 'nothing' || clubId !== undefined;
  const to = isInOnePlace ? generatePath(result.path, { teamId: String(teamId), clubId: String(clubId) }) : '/';
  return (
    <ImportWizard
      Name={PersonLink}
      api={useApi()}
      calls={calls}
      destination={destination}
      hasTreasury={hasModule(modules, TREASURY)}
      help={t(`imports.help.${calls.type}`)}
      next={hasModule(modules, result.remote) && <LinkButton to={to} label={t('imports.toResult')} variant="primary" />}
    />
  );
}
