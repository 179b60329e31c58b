import { useCall } from '@ajour/shared-auth';
import {
  type BankAccount,
  getReconciliation,
  RECONCILED_PARTS,
  type Reconciliation,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import type { Period } from '@ajour/shared-domain/dates';
import { LinkButton, Loaded, Notice, useFormat, useSearchParam } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { LineList } from '../lines/line-list';
import { useT } from '../texts';
import { ReconciliationCard } from './reconciliation-card';

/** The proof that the bank's sum is the ledgers', and under it the lines behind the figure that is chosen. */
export function AccountMoney({ account: { id, name }, period }: { account: BankAccount; period: Period }): ReactNode {
  const t = useT();
  const dates = { fromDate: period.from, toDate: period.to };
  const proof = useCall(getReconciliation, { id, ...dates }, { keepPrevious: true });
  const [chosen, choose] = useSearchParam('part');
  const [partName, clubId] = chosen?.split('-') ?? [];
  const part = RECONCILED_PARTS.find((known) => known === partName);
  const club = proof.data?.byClub.find((one) => one.clubId === Number(clubId));
  return (
    <>
      <Loaded query={proof} height={220}>
        {(figures) => (
          <>
            <ReconciliationCard figures={figures} chosen={chosen} onChoose={choose} />
            <Findings figures={figures} />
          </>
        )}
      </Loaded>
      <h2>{part ? t('lines.behind', { name: club?.name ?? t(`parts.${part}`) }) : t('lines.title')}</h2>
      <LineList
        filter={{ accountId: id, ...dates, part, clubId: Number(clubId) || undefined }}
        exportAs={`${name} ${period.from} ${period.to}`}
      />
    </>
  );
}

function Findings({ figures: { gaps, unexplainedPayouts } }: { figures: Reconciliation }): ReactNode {
  const t = useT();
  const { money, date } = useFormat();
  return (
    <>
      {gaps.map(({ from, to, difference }) => (
        <Notice key={from} kind="warning">
          {t(difference === null ? 'proof.uncovered' : 'proof.missing', {
            from: date(from),
            to: date(to),
            amount: money(difference ?? 0),
          })}
        </Notice>
      ))}
      {unexplainedPayouts.map(({ lineId, amount, difference, ...payout }) => (
        <Notice
          key={lineId}
          kind="warning"
          action={<LinkButton to={TREASURY_PATHS.line(lineId)} label={t('proof.toLine')} />}
        >
          {t(amount > 0 ? 'proof.payoutInBank' : 'proof.payoutSent', {
            date: date(payout.date),
            amount: money(Math.abs(amount)),
            difference: money(Math.abs(difference)),
          })}
        </Notice>
      ))}
    </>
  );
}
