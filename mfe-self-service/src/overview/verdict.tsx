import type { OwnOverview } from '@ajour/shared-domain/self-service';
import { CircleCheck, Clock, Hourglass, PartyPopper, Sparkles, Target } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { PayButton } from '../paying/pay-button';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import { outlookOf } from './outlook';
import styles from './overview.module.css';

export const LOOKS = {
  behind: { tone: 'yellow', Icon: Clock },
  onTrack: { tone: 'green', Icon: CircleCheck },
  reached: { tone: 'green', Icon: PartyPopper },
  awaitsParent: { tone: 'blue', Icon: Hourglass },
  proposed: { tone: 'blue', Icon: Sparkles },
  noTarget: { tone: 'neutral', Icon: Target },
} as const;

export function Verdict({ overview }: { overview: OwnOverview }): ReactNode {
  const t = useT();
  const id = useId();
  const { money, day } = useWording();
  const { state, overdue, payments } = outlookOf(overview);
  const { tone, Icon } = LOOKS[state];

  return (
    <section aria-labelledby={id} className={styles.verdict} data-tone={tone}>
      <h2 id={id}>
        <Icon size={26} aria-hidden />
        {t(`verdict.${state}`, { amount: money(overdue) })}
      </h2>
      {state !== 'behind' && state !== 'onTrack' && <p>{t(`verdict.${state}Text`)}</p>}
      {payments.map(({ ledger, recipient, amount, date }) => (
        <div key={ledger} className={styles.payment}>
          <p>
            {date
              ? t('verdict.payBy', { amount: money(amount), recipient, date: day(date) })
              : t('verdict.payNow', { amount: money(amount), recipient })}
          </p>
          <PayButton payment={{ personId: overview.personId, ledger }} label={t('pay.title')} variant="primary" />
        </div>
      ))}
    </section>
  );
}
