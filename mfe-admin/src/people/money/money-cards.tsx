import type { LedgerName } from '@ajour/shared-domain/ledger';
import { clubPath, type PersonMoney } from '@ajour/shared-domain/search';
import { PersonLink } from '@ajour/shared-host';
import { Badge, Card, Columns, Facts, Inline, Muted, ProgressBar, useFormat } from '@ajour/shared-ui';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './money.module.css';
import { useT } from './texts';

type Period = PersonMoney['periods'][number];

/** A card for each ledger in which the person has a target, a proposal or money this year. */
export function MoneyCards({ money }: { money: PersonMoney }): ReactNode {
  const t = useT();
  const isIn = (ledger: LedgerName) => (row: { ledger: LedgerName }) => row.ledger === ledger;
  const used = money.ledgers.filter(
    ({ ledger, cashThisYear }) => cashThisYear !== 0 || [...money.periods, ...money.proposals].some(isIn(ledger)),
  );
  if (used.length === 0) return money.ledgers.length > 0 && <Muted>{t('noTarget')}</Muted>;
  return (
    <Columns minWidth={380}>
      {used.map(({ ledger, cashThisYear }) => (
        <LedgerCard
          key={ledger}
          ledger={ledger}
          cashThisYear={cashThisYear}
          money={{
            ...money,
            periods: money.periods.filter(isIn(ledger)),
            proposals: money.proposals.filter(isIn(ledger)),
          }}
        />
      ))}
    </Columns>
  );
}

function LedgerCard({
  ledger,
  cashThisYear,
  money,
}: PersonMoney['ledgers'][number] & { money: PersonMoney }): ReactNode {
  const t = useT();
  const ledgerText = ledgerTexts.useT();
  const format = useFormat();
  const { personId, teamId, periods, proposals } = money;
  const [first] = periods;
  const seasons = first?.clubId && teamId && (
    <Link to={clubPath(first.clubId, teamId, `clubMembersStatus/${personId}`)}>{t('seasons')}</Link>
  );
  const title = first?.clubName ?? (ledger === 'club' ? t('club') : ledgerText('church'));
  return (
    <Card title={title} action={seasons}>
      {periods.map((period) => (
        <Progress key={`${period.clubId} ${period.from}`} period={period} title={title} />
      ))}
      {periods.length === 0 && (
        <>
          <Facts facts={[[t('thisYear'), format.headline(cashThisYear)]]} />
          {!money.hasMovedOn && <Muted>{t('noTarget')}</Muted>}
        </>
      )}
      {proposals.map(({ id, name, proposedAmount }) => (
        <Muted key={id}>{t('proposed', { name, amount: format.headline(proposedAmount) })}</Muted>
      ))}
    </Card>
  );
}

function Progress({ period, title }: { period: Period; title: string }): ReactNode {
  const t = useT();
  const { headline, date } = useFormat();
  const { clubName, seasonName, from, to, targets, target, overdue, carriedIn, spouseId, spouseName } = period;
  const when = [clubName !== title && clubName, seasonName ?? `${date(from)} – ${date(to)}`]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className={styles.period}>
      <Inline apart>
        <Muted>{when}</Muted>
        {overdue > 0 && (
          <Badge tone="yellow" icon={Clock}>
            {t('behind', { amount: headline(overdue) })}
          </Badge>
        )}
        {overdue === 0 && target > 0 && (
          <Badge tone="green" icon={Check}>
            {t('onTrack')}
          </Badge>
        )}
      </Inline>
      <dl className={styles.paid}>
        <div>
          <dt>{t('paid')}</dt>
          <dd>{headline(period.paid)}</dd>
          {carriedIn > 0 && <dd>{t('carriedIn', { amount: headline(carriedIn) })}</dd>}
        </div>
      </dl>
      {target > 0 && (
        <ProgressBar label={`${title}, ${when}`} value={period.status} due={period.dueStatus} isBehind={overdue > 0} />
      )}
      <Facts
        facts={[
          [t('target'), target > 0 && headline(target)],
          [t('due'), target > 0 && headline(period.due)],
        ]}
      />
      {targets.length > 0 && (
        <Muted>{targets.map(({ name, amount }) => `${name} ${headline(amount)}`).join(' · ')}</Muted>
      )}
      {spouseId && spouseName && (
        <Muted>
          <PersonLink personId={spouseId} within={(name) => t('shared', { name })}>
            {spouseName}
          </PersonLink>
        </Muted>
      )}
    </div>
  );
}
