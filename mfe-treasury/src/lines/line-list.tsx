import { useCall } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { type BankLine, listBankLines, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { PersonLink, usePress } from '@ajour/shared-host';
import { Button, EmptyState, Loaded, Muted, Pager, SearchBox, Stack, useFormat } from '@ajour/shared-ui';
import { ShareList } from '@ajour/shared-ui/ledger';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import styles from './line-list.module.css';
import { StateBadge } from './state-badge';
import { useLineExport } from './use-line-export';

type Filter = InputOf<typeof listBankLines>;

const LIMIT = 25;

/** Lines as a list and not a table, since the bank's message must wrap. A new filter starts it afresh. */
export function LineList({ filter, exportAs }: { filter: Filter; exportAs: string }): ReactNode {
  return <Lines key={JSON.stringify(filter)} filter={filter} exportAs={exportAs} />;
}

function Lines({ filter, exportAs }: { filter: Filter; exportAs: string }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const [view, setView] = useState({ search: '', offset: 0 });
  const lines = useCall(listBankLines, { ...filter, ...view, sort: '-date', limit: LIMIT }, { keepPrevious: true });
  const exporting = usePress(useLineExport({ ...filter, search: view.search }, exportAs));
  return (
    <Stack gap="tight">
      <div className={styles.tools}>
        <SearchBox onSearch={(search) => setView({ search, offset: 0 })} />
        {lines.data && (
          <Muted>{t('lines.sum', { count: lines.data.page.total, sum: money(lines.data.page.sum) })}</Muted>
        )}
        <Button label={t('lines.export')} icon={Download} iconOnly="onPhone" {...exporting} />
      </div>
      <Loaded query={lines} height={320}>
        {({ rows, page }) =>
          rows.length === 0 ? (
            <EmptyState title={t('lines.none')} />
          ) : (
            <>
              <ul className={styles.lines} aria-label={t('lines.title')}>
                {rows.map((line) => (
                  <Row key={line.id} line={line} />
                ))}
              </ul>
              <Pager
                offset={view.offset}
                limit={LIMIT}
                total={page.total}
                onOffsetChange={(offset) => setView({ ...view, offset })}
              />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function Row({ line }: { line: BankLine }): ReactNode {
  const format = useFormat();
  const { id, date, payer, text, amount, state, bookings, why, note } = line;
  return (
    <li className={styles.line}>
      <Link to={TREASURY_PATHS.line(id)} className={styles.opener}>
        <span className={styles.date}>{format.date(date)}</span>
        <span className={styles.words}>
          <strong>{payer}</strong>
          <span>{text}</span>
        </span>
        <strong className={styles.amount}>{format.amount(amount)}</strong>
      </Link>
      <span className={styles.result}>
        <ShareList Name={PersonLink} shares={bookings} hasAmounts={bookings.length > 1 || state !== 'booked'} />
        {state !== 'booked' && <StateBadge state={state} />}
        <small>{note ?? why}</small>
      </span>
    </li>
  );
}
