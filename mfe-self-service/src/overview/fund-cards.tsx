import { useCall } from '@ajour/shared-auth';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { listOpenFunds } from '@ajour/shared-domain/self-service';
import { Card, Loaded, Muted, ProgressBar } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { PayButton } from '../paying/pay-button';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import styles from './overview.module.css';

/** What the church collects for, in each fund's own words. */
export function FundCards({ personId }: { personId: number }): ReactNode {
  const t = useT();
  const { money } = useWording();
  return (
    <Loaded query={useCall(listOpenFunds, {})} height={80}>
      {(funds) =>
        funds.map(({ id, name, purpose, goal, raised }) => (
          <Card
            key={id}
            title={name}
            action={<PayButton payment={{ personId, ledger: 'church', fundId: id }} label={t('fund.give')} />}
          >
            {purpose && <p className={styles.purpose}>{purpose}</p>}
            {goal !== null && raised !== null && (
              <ProgressBar
                label={t('fund.progress', { name })}
                value={percentage(fromAmount(raised), fromAmount(goal))}
              />
            )}
            {goal !== null && (
              <Muted>
                {t(raised === null ? 'fund.goal' : 'fund.raised', { goal: money(goal), raised: money(raised ?? 0) })}
              </Muted>
            )}
          </Card>
        ))
      }
    </Loaded>
  );
}
