import { useCall, usePagedSource, useTeam } from '@ajour/shared-auth';
import { listClubs } from '@ajour/shared-domain/organizations';
import { LOGIN_STATES, type LoginState, listTeamMembers, type Person } from '@ajour/shared-domain/people';
import { useSearchAction } from '@ajour/shared-host';
import { AddButton, LinkButton, Page, Segments, Select, useDialog, useSearchParam } from '@ajour/shared-ui';
import { type Column, PagedTable, useSelection } from '@ajour/shared-ui/grid';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import { LoginBadge } from './login-badge';
import { IMPORT_PATH, MOVE_IN_PATH, personPath } from './paths';
import { PersonForm } from './person-form';
import { SelectionActions } from './selection-actions';
import { usePersonActions } from './use-person-actions';

export function PeopleList(): ReactNode {
  const t = useT();
  const clubs = useCall(listClubs, { teamId: useTeam().id }).data ?? [];
  const [club, setClub] = useSearchParam('club');
  const [show, setShow] = useSearchParam('show');
  const [login, setLogin] = useSearchParam('login');
  const loginState = LOGIN_STATES.find((state) => state === login);
  const clubId = clubs.find(({ id }) => String(id) === club)?.id;
  const isArchived = show === 'archived';
  const adding = useDialog<true>();
  useSearchAction('add', () => adding.open(true));

  const actions = (
    <>
      <LinkButton to={IMPORT_PATH} label={t('people.import')} icon={FileUp} iconOnly="onPhone" />
      <AddButton label={t('people.add')} onPress={() => adding.open(true)} />
    </>
  );
  const filters = (
    <>
      <Select
        label={t('people.inClub')}
        choices={[
          { value: null, label: t('people.everyone') },
          ...clubs.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={clubId ?? null}
        onChange={(id) => setClub(id ?? undefined)}
      />
      <Select
        label={t('people.login')}
        choices={[
          { value: null, label: t('people.anyLogin') },
          ...LOGIN_STATES.map((value) => ({ value, label: t(`people.loginStates.${value}`) })),
        ]}
        value={loginState ?? null}
        onChange={(state) => setLogin(state ?? undefined)}
      />
      <Segments
        label={t('people.show')}
        choices={[
          { value: 'active', label: t('people.active') },
          { value: 'archived', label: t('people.archivedOnes') },
        ]}
        value={isArchived ? 'archived' : 'active'}
        onChange={(value) => setShow(value === 'archived' ? value : undefined)}
      />
    </>
  );
  return (
    <Page title={t('people.title')} actions={actions} filters={filters}>
      {/* A selection must not outlive the filter that it was made under. */}
      <Directory key={`${clubId} ${loginState} ${isArchived}`} filter={{ clubId, loginState, isArchived }} />
      {adding.subject && <PersonForm person={undefined} onClose={adding.close} />}
    </Page>
  );
}

interface Filter {
  clubId: number | undefined;
  loginState: LoginState | undefined;
  isArchived: boolean;
}

function Directory({ filter }: { filter: Filter }): ReactNode {
  const t = useT();
  const { loginState, isArchived } = filter;
  const source = usePagedSource(listTeamMembers, filter);
  const selection = useSelection();
  const { actionsFor, dialogs } = usePersonActions();

  const columns: Column<Person>[] = [
    {
      id: 'displayName',
      header: t('people.name'),
      render: ({ personId, displayName }) => <Link to={personPath(personId)}>{displayName}</Link>,
    },
    { id: 'externalId', header: t('people.externalId'), width: 128, grow: 0, hide: 'onPhone' },
    { id: 'clubName', header: t('people.club'), width: 130, phoneWidth: 100 },
    { id: 'birthDate', header: t('people.birthDate'), type: 'date', hide: 'onPhone' },
    { id: 'email', header: t('people.email'), width: 170, grow: 2, hide: 'onPhone' },
    { id: 'cellPhone', header: t('people.cellPhone'), hide: 'always' },
    {
      id: 'hasLogin',
      header: t('people.login'),
      width: 196,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
      value: (person) => t(`people.loginStates.${person.loginState}`),
      render: (person) => <LoginBadge state={person.loginState} />,
    },
  ];
  const firstStep = <LinkButton to={MOVE_IN_PATH} label={t('moveIn.action')} />;
  const empty = isArchived ? { text: t('people.noneArchived') } : { text: t('people.empty'), action: firstStep };

  return (
    <>
      <PagedTable
        name="people"
        label={t('people.title')}
        source={source}
        columns={columns}
        defaultSort="displayName"
        exportAs={t('people.title')}
        selection={selection}
        toolbar={selection.ids.size > 0 && <SelectionActions selection={selection} isArchived={isArchived} />}
        rowId={({ personId }) => personId}
        rowLabel={({ displayName }) => displayName}
        rowActions={actionsFor}
        empty={loginState ? { text: t('people.noneInState') } : empty}
      />
      {dialogs}
    </>
  );
}
