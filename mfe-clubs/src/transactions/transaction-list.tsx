import { useCan } from '@ajour/shared-auth';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { contains } from '@ajour/shared-domain/dates';
import { ENTRY_KINDS } from '@ajour/shared-domain/ledger';
import { useClubSeason, useSearchAction } from '@ajour/shared-host';
import { AddButton, Loaded, Page, Select, useDialog, useSearchParam } from '@ajour/shared-ui';
import { PeriodFilter, usePeriod } from '@ajour/shared-ui/forms';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import type { ReactNode } from 'react';
import { useClosedSeasons } from '../club/closed-seasons';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { TransactionForm } from './transaction-form';
import { TransactionTable } from './transaction-table';

export function TransactionList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('clubs.manage');
  const ledgerText = ledgerTexts.useT();
  const { clubName } = useClub();
  const { seasons, season } = useClubSeason();
  const periodState = usePeriod(season && { ...seasonPeriod(season), label: t('seasonNamed', { name: season.name }) });
  const [chosenKind, chooseKind] = useSearchParam('kind');
  const kind = ENTRY_KINDS.find((known) => known === chosenKind);
  const adding = useDialog<true>();
  useSearchAction('add', () => mayChange && adding.open(true));
  const { period } = periodState;
  const isClosed = useClosedSeasons(period).some((closed) =>
    [period.from, period.to].every((date) => contains(seasonPeriod(closed), date)),
  );

  const filters = (
    <>
      <PeriodFilter state={periodState} />
      <Select
        label={t('show')}
        choices={[
          { value: null, label: t('transactions.allKinds') },
          ...ENTRY_KINDS.map((value) => ({ value, label: ledgerText(`kinds.${value}`) })),
        ]}
        value={kind ?? null}
        onChange={(next) => chooseKind(next ?? undefined)}
      />
    </>
  );
  return (
    <Page
      title={t('transactions.title')}
      context={clubName}
      actions={
        mayChange && <AddButton label={t('transactions.add')} isDisabled={isClosed} onPress={() => adding.open(true)} />
      }
      filters={filters}
    >
      <Loaded query={seasons} height={400}>
        {() => <TransactionTable period={period} kind={kind} />}
      </Loaded>
      {adding.subject && <TransactionForm transaction={undefined} onClose={adding.close} />}
    </Page>
  );
}
