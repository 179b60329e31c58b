import { useCall, useCan, useTeam } from '@ajour/shared-auth';
import { listServableLedgers, type ServableLedgers } from '@ajour/shared-domain/banking';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import { REMINDER_KINDS } from '@ajour/shared-domain/reminders';
import { EmptyState, Loaded, Page, Select, Tabs } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { OwingTable } from './owing-table';
import { ScheduleCard } from './schedule-card';
import { useT } from './texts';

interface Place {
  value: string;
  label: string;
  ledger: LedgerName;
  clubId?: number;
}

function usePlaces(kept: ServableLedgers | undefined): Place[] {
  const t = useT();
  const clubs = kept?.clubs.filter(({ isArchived }) => !isArchived) ?? [];
  return [
    ...(clubs.length > 1 ? [{ value: 'club', label: t('allClubs'), ledger: 'club' } as const] : []),
    ...clubs.map(({ id, name }): Place => ({ value: String(id), label: name, ledger: 'club', clubId: id })),
    ...(kept?.hasChurch ? [{ value: 'church', label: t('church'), ledger: 'church' } as const] : []),
  ];
}

/** One screen for both ledgers. `in` is `church`, `club` for all clubs, or a club's id. */
export function RemindersPage(): ReactNode {
  const t = useT();
  const can = useCan();
  const [params, setParams] = useSearchParams();
  const kept = useCall(listServableLedgers, {});
  const places = usePlaces(kept.data);
  const place = places.find(({ value }) => value === params.get('in')) ?? places[0];
  const kind = REMINDER_KINDS.find((known) => known === params.get('show')) ?? 'behind';
  const tabs = REMINDER_KINDS.map((show) => ({
    to: `?${new URLSearchParams({ ...(place && { in: place.value }), show })}`,
    label: t(`tabs.${show}`),
    isCurrent: show === kind,
  }));
  const filters = place && places.length > 1 && (
    <Select
      label={t('ledger')}
      choices={places}
      value={place.value}
      onChange={(value) => setParams({ in: value, show: kind })}
    />
  );
  const mayRemind = place !== undefined && can(LEDGER_PERMISSION[place.ledger]);

  return (
    <Page title={t('title')} context={useTeam().name} tabs={<Tabs label={t('title')} tabs={tabs} />} filters={filters}>
      <Loaded query={kept} height={400}>
        {() =>
          place ? (
            <>
              <OwingTable
                key={`${place.value} ${kind}`}
                ledger={place.ledger}
                clubId={place.clubId}
                kind={kind}
                mayRemind={mayRemind}
              />
              <ScheduleCard ledger={place.ledger} mayChange={mayRemind} />
            </>
          ) : (
            <EmptyState title={t('empty.behind')} />
          )
        }
      </Loaded>
    </Page>
  );
}
