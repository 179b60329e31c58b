import { useCall } from '@ajour/shared-auth';
import { type BankLine, listWaitingLines } from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import { PersonLinks } from '@ajour/shared-host';
import { Button, EmptyState, Inline, Loaded, Muted, Notice, Pager, SearchBox, useFormat } from '@ajour/shared-ui';
import { useShareText } from '@ajour/shared-ui/ledger';
import { CircleCheck, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useKeeps } from '../accounts/use-keeps';
import { useT } from '../texts';
import { ConfidentSuggestions } from './confident-suggestions';
import styles from './queue.module.css';
import { useSettling } from './use-settling';
import { WaitingLine } from './waiting-line';

const LIMIT = 100;

/** One line is open at a time. Settling it opens the next, so that the queue is cleared without the mouse. */
export function WaitingList(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const [view, setView] = useState({ search: '', offset: 0, place: 0 });
  const { search, offset } = view;
  const queue = useCall(listWaitingLines, { search, offset, limit: LIMIT }, { keepPrevious: true });
  const settling = useSettling();
  const keeps = useKeeps();
  // It stays ticked from line to line, since a first month is mostly payers to remember.
  const [remember, setRemember] = useState(false);
  const { last } = settling;
  if (offset > 0 && queue.data?.rows.length === 0 && !queue.isPlaceholderData)
    setView({ search, offset: offset - LIMIT, place: 0 });

  return (
    <Loaded query={queue} height={240}>
      {({ rows, page }) => (
        <>
          <ConfidentSuggestions lines={rows.filter(keeps)} />
          {(page.total > 0 || search) && (
            <Inline apart>
              <SearchBox onSearch={(text) => setView({ search: text, offset: 0, place: 0 })} />
              <Muted>{t('lines.sum', { count: page.total, sum: money(page.sum) })}</Muted>
            </Inline>
          )}
          {last && <LastSettled line={last.after} onUndo={settling.undo} />}
          {rows.length === 0 ? (
            <EmptyState
              icon={CircleCheck}
              title={t(search ? 'lines.none' : 'queue.empty')}
              text={search ? undefined : t('queue.emptyText')}
            />
          ) : (
            <>
              <p className={styles.keys}>{t('queue.keys')}</p>
              <ul className={styles.payments} aria-label={t('queue.tabs.waiting')}>
                {rows.map((line, index) => (
                  <WaitingLine
                    key={line.id}
                    line={line}
                    isOpen={index === Math.min(view.place, rows.length - 1)}
                    isSettled={line.id === last?.after.id && line.version < last.after.version}
                    settling={settling}
                    remember={remember}
                    onRemember={setRemember}
                    onOpen={(step) => setView({ ...view, place: Math.max(0, index + step) })}
                  />
                ))}
              </ul>
            </>
          )}
          {page.total > LIMIT && (
            <Pager
              offset={offset}
              limit={LIMIT}
              total={page.total}
              onOffsetChange={(to) => setView({ search, offset: to, place: 0 })}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function LastSettled({ line, onUndo }: { line: BankLine; onUndo(): void }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const { who } = useShareText();
  const isAside = line.state === 'setAside';
  const amount = money(isAside ? line.rest : sumAmounts([line.amount, -line.rest]));
  return (
    <Notice kind="success" action={<Button label={t('queue.undo')} icon={Undo2} onPress={onUndo} />}>
      {isAside ? (
        t('queue.wasSetAside', { amount })
      ) : (
        <PersonLinks
          people={line.bookings.map((share) => ({ personId: share.personId, displayName: who(share) }))}
          within={(names) => t('queue.wasBooked', { amount, names })}
        />
      )}
    </Notice>
  );
}
