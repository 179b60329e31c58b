import { useCall } from '@ajour/shared-auth';
import { type Child, getOwnOverview } from '@ajour/shared-domain/self-service';
import { Badge, Card, Loaded } from '@ajour/shared-ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PayButton } from '../paying/pay-button';
import { Row, Rows } from '../rows/row';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import { outlookOf } from './outlook';
import { LOOKS } from './verdict';

/** Whether each child is on track, which is what most parents come for. */
export function ChildrenCard({ family }: { family: readonly Child[] }): ReactNode {
  const t = useT();
  const title = t('family.children');
  return (
    <Card title={title}>
      <Rows label={title}>
        {family.map(({ personId, displayName }) => (
          <Row key={personId} icon={UserRound} title={<Link to={`/me?personId=${personId}`}>{displayName}</Link>}>
            <Glance personId={personId} />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

function Glance({ personId }: { personId: number }): ReactNode {
  const t = useT();
  const { money } = useWording();
  return (
    <Loaded query={useCall(getOwnOverview, { personId })} height={22}>
      {(overview) => {
        const { state, overdue, payments } = outlookOf(overview);
        const { tone, Icon } = LOOKS[state];
        return (
          <>
            <Badge tone={tone} icon={Icon}>
              {t(`verdict.${state}`, { amount: money(overdue) })}
            </Badge>
            {overview.transfers.some(({ transferred }) => transferred === null) && (
              <Badge tone="blue">{t('family.hasBalance')}</Badge>
            )}
            {payments.map(({ ledger, recipient, amount, date }) => (
              <PayButton
                key={ledger}
                payment={{ personId, ledger }}
                label={t('pay.amountTo', { amount: money(amount), recipient })}
                variant={date ? 'secondary' : 'primary'}
              />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}
