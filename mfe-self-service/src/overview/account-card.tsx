import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { MILESTONES, type OwnAccount, type OwnProgress, type TrackRecord } from '@ajour/shared-domain/self-service';
import { Badge, Card, DueMarkKey, Muted, ProgressBar } from '@ajour/shared-ui';
import { CalendarCheck, CircleCheck, Clock, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { PayButton } from '../paying/pay-button';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import styles from './overview.module.css';

interface Props {
  account: OwnAccount;
  personId: number;
  /** Whether this is the page's first bar. */
  explainsMark: boolean;
}

export function AccountCard({ account, personId, explainsMark }: Props): ReactNode {
  const t = useT();
  const { money, day, period, contact } = useWording();
  const { ledger, recipient, seasonName, progress, targets, household, paymentsInThrough } = account;
  if (account.hasLeft)
    return (
      <Card title={recipient}>
        <p className={styles.period}>{t('account.season', { name: seasonName ?? '' })}</p>
        <Muted>{progress ? t('account.left', { amount: money(progress.paid) }) : t('account.hidden')}</Muted>
      </Card>
    );
  const isFollowed = progress !== null && progress.target > 0;

  return (
    <Card title={recipient} action={isFollowed && <Standing progress={progress} />}>
      <p className={styles.period}>{seasonName ? t('account.season', { name: seasonName }) : period(account)}</p>
      {account.purpose && <p className={styles.purpose}>{account.purpose}</p>}
      {isFollowed && <Progress account={account} progress={progress} explainsMark={explainsMark} />}
      {!progress && <Muted>{t('account.hidden')}</Muted>}
      {progress && !isFollowed && <Muted>{t('account.paidWithoutTarget', { amount: money(progress.paid) })}</Muted>}
      {household && progress && (
        <Muted>{t('account.household', { name: household.spouseName, amount: money(household.ownPaid) })}</Muted>
      )}
      <div className={styles.pay}>
        <PayButton payment={{ personId, ledger }} label={t('pay.title')} />
        {paymentsInThrough && <p className={styles.small}>{t('pay.through', { date: day(paymentsInThrough) })}</p>}
      </div>
      {targets.length > 0 && (
        <div className={styles.part}>
          <h3>{t('account.targets', { count: targets.length })}</h3>
          <Amounts
            lines={targets.map(({ id, name, amount, purpose }) => ({ key: id, label: name, amount, note: purpose }))}
          />
          <p className={styles.small}>{t('account.change', { contact: contact(account) })}</p>
        </div>
      )}
    </Card>
  );
}

function Standing({ progress: { overdue, paid, target } }: { progress: OwnProgress }): ReactNode {
  const t = useT();
  return (
    <Badge tone={overdue > 0 ? 'yellow' : 'green'} icon={overdue > 0 ? Clock : CircleCheck}>
      {overdue > 0 ? t('account.behind') : t(paid >= target ? 'verdict.reached' : 'verdict.onTrack')}
    </Badge>
  );
}

function Progress({ account, progress, explainsMark }: Omit<Props, 'personId'> & { progress: OwnProgress }): ReactNode {
  const t = useT();
  const { money, day } = useWording();
  const { target, paid, due, status, overdue, next } = progress;
  const lines = [
    { key: 'due', label: t('account.due'), amount: due },
    { key: 'overdue', label: t('account.overdue'), amount: overdue },
    { key: 'next', label: t('account.next', { date: next ? day(next.date) : '' }), amount: next?.amount ?? 0 },
    { key: 'carriedIn', label: t('account.carriedIn'), amount: account.carriedIn },
  ];
  return (
    <>
      <p className={styles.paid}>
        <strong>{money(paid)}</strong> {t('account.of', { amount: money(target) })}
      </p>
      <ProgressBar
        label={t('account.status', { recipient: account.recipient })}
        value={status}
        due={percentage(fromAmount(due), fromAmount(target))}
        isBehind={overdue > 0}
      />
      {explainsMark && <DueMarkKey />}
      {account.trackRecord && <Cheer {...account.trackRecord} />}
      <Amounts lines={lines.filter(({ amount }) => amount > 0)} />
    </>
  );
}

/** Good news only: there is no line for a run that has ended. */
function Cheer({ milestone, monthsOnTrack }: TrackRecord): ReactNode {
  const t = useT();
  const passed = MILESTONES.find((known) => known === milestone);
  return (
    <>
      {passed && (
        <p className={styles.cheer} data-milestone>
          <PartyPopper size={18} aria-hidden />
          {t(`cheer.passed.${passed}`)}
        </p>
      )}
      {monthsOnTrack > 1 && (
        <p className={styles.cheer}>
          <CalendarCheck size={18} aria-hidden />
          {t('cheer.months', { count: monthsOnTrack })}
        </p>
      )}
    </>
  );
}

interface Line {
  key: string | number;
  label: string;
  amount: number;
  note?: string | null;
}

function Amounts({ lines }: { lines: Line[] }): ReactNode {
  const { money } = useWording();
  return (
    <dl className={styles.amounts}>
      {lines.map(({ key, label, amount, note }) => (
        <div key={key}>
          <dt>
            {label}
            {note && <p className={styles.small}>{note}</p>}
          </dt>
          <dd>{money(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
