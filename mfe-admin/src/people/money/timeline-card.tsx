import { useCall } from '@ajour/shared-auth';
import { isCash } from '@ajour/shared-domain/ledger';
import { getPersonTimeline, type PersonEvent } from '@ajour/shared-domain/search';
import { Badge, Card, type Icon, Loaded, Muted, Pager, useFormat, useSearchParam } from '@ajour/shared-ui';
import { ledgerTexts } from '@ajour/shared-ui/ledger/texts';
import { useTimes } from '@ajour/shared-ui/ledger/times';
import { Clock, Coins, Mail, Undo2, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './money.module.css';
import { useT } from './texts';

const PAGE_SIZE = 10;

const ICONS: Record<PersonEvent['kind'], Icon> = {
  payment: Coins,
  refund: Undo2,
  opening: Wallet,
  work: Clock,
  hours: Clock,
  message: Mail,
};

export function TimelineCard({ personId }: { personId: number }): ReactNode {
  const t = useT();
  // In the address, so that Back from a bank line returns to the same page.
  const [skipped = '', setSkipped] = useSearchParam('skip', { replace: true });
  const offset = /^\d{1,6}$/.test(skipped) ? Number(skipped) : 0;
  const query = useCall(getPersonTimeline, { personId, limit: PAGE_SIZE, offset }, { keepPrevious: true });
  return (
    <Card title={t('timeline.title')}>
      <Loaded query={query} height={240}>
        {({ rows, page: { total } }) => (
          <>
            {total === 0 && <Muted>{t('timeline.empty')}</Muted>}
            {rows.length > 0 && (
              <ol className={styles.timeline}>
                {rows.map((event) => (
                  <EventRow key={`${event.kind} ${event.ledger} ${event.id}`} event={event} />
                ))}
              </ol>
            )}
            {total > PAGE_SIZE && (
              <Pager
                offset={offset}
                limit={PAGE_SIZE}
                total={total}
                onOffsetChange={(next) => setSkipped(next || undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function EventRow({ event }: { event: PersonEvent }): ReactNode {
  const t = useT();
  const ledgerText = ledgerTexts.useT();
  const format = useFormat();
  const { duration } = useTimes();
  const { kind, ledger, method, minutes, mark, path, amount, currency } = event;
  const KindIcon = ICONS[kind];
  const isEntry = kind !== 'hours' && kind !== 'message';
  const kindText = isEntry ? ledgerText(`kinds.${kind}`) : t(`timeline.${kind}`);
  const title = event.text || kindText;
  const isToLine = isEntry && isCash(kind);
  const details = [
    format.date(event.date),
    event.text && kindText,
    ledger && (event.clubName ?? ledgerText('church')),
    method && method !== 'unknown' && ledgerText(`methods.${method}`),
    minutes && duration(minutes),
  ];
  return (
    <li>
      <KindIcon size={16} aria-hidden />
      <div>
        {path && !isToLine ? <Link to={path}>{title}</Link> : title}{' '}
        {mark && <Badge tone="yellow">{t(`timeline.${mark}`)}</Badge>}
      </div>
      {amount !== null && (
        <strong>{format.number(amount, { style: 'currency', currency, minimumFractionDigits: 2 })}</strong>
      )}
      <small>
        {details.filter(Boolean).join(' · ')}
        {path && isToLine && (
          <>
            {' · '}
            <Link to={path}>{t('timeline.bankLine')}</Link>
          </>
        )}
      </small>
    </li>
  );
}
