import { useAction, useCall } from '@ajour/shared-auth';
import { isCallFailure } from '@ajour/shared-domain/api';
import {
  bookBankLine,
  getBankLine,
  type OpenLine,
  setBankLineAside,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import { PersonLink, useSwitchToTeamOf } from '@ajour/shared-host';
import {
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  Facts,
  Inline,
  LinkButton,
  Loaded,
  Muted,
  Page,
  Stack,
  useFormat,
  useSearchParam,
} from '@ajour/shared-ui';
import { ShareList } from '@ajour/shared-ui/ledger';
import { Archive, ArrowLeft, Split, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { useKeeps } from '../accounts/use-keeps';
import { useT } from '../texts';
import { BookingForm } from './booking-form';
import { SetAsideForm } from './set-aside-form';
import { StateBadge } from './state-badge';

export function LinePage(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const query = useCall(getBankLine, { id: Number(useParams().lineId) });
  const line = query.data;
  if (useSwitchToTeamOf(line)) return null;
  const back = line?.accountId ? (
    <LinkButton to={TREASURY_PATHS.account(line.accountId)} label={line.accountName ?? ''} icon={ArrowLeft} />
  ) : (
    <LinkButton to={TREASURY_PATHS.accounts} label={t('accounts.title')} icon={ArrowLeft} />
  );
  return (
    <Page
      title={line ? t('line.title', { amount: money(line.amount) }) : t('line.plain')}
      context={line?.payer ?? undefined}
      actions={back}
      isNarrow
    >
      {isCallFailure(query.error) && query.error.status === 404 ? (
        <EmptyState title={t('line.closed')} text={t('line.closedText')} />
      ) : (
        <Loaded query={query} height={420}>
          {(opened) => (
            <>
              <WhereItIs line={opened} />
              <FromTheBank line={opened} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function WhereItIs({ line }: { line: OpenLine }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const [editing, edit] = useSearchParam('edit', { replace: true });
  const [book, setAside] = [useAction(bookBankLine), useAction(setBankLineAside)];
  const { id, state, bookings, rest, ruleId } = line;
  const mayChange = useKeeps()(line);
  const close = (): void => edit(undefined);
  return (
    <Card title={t('line.where')} action={<StateBadge state={state} />}>
      <Stack gap="tight">
        <ShareList Name={PersonLink} shares={bookings} hasAmounts />
        {rest !== 0 && <strong>{`${t(`states.${state}`)} · ${money(rest)}`}</strong>}
        <Muted>
          {[line.why, line.note, bookings.some(({ isHandEntry }) => isHandEntry) && t('line.confirms')]
            .filter(Boolean)
            .join(' ')}
        </Muted>
      </Stack>
      <Inline>
        {mayChange && (
          <>
            <Button
              label={t(bookings.length > 0 ? 'line.move' : 'booking.book')}
              icon={Split}
              variant="primary"
              onPress={() => edit('shares')}
            />
            {state !== 'setAside' && (
              <Button label={t('setAside.action')} icon={Archive} onPress={() => edit('aside')} />
            )}
            {state !== 'waiting' && <Button label={t('line.reopen')} icon={Undo2} onPress={() => edit('reopen')} />}
          </>
        )}
        {ruleId && (
          <LinkButton
            to={`${TREASURY_PATHS.queue}?show=lines&rule=${ruleId}`}
            label={t('line.sameRule')}
            variant="quiet"
          />
        )}
      </Inline>
      {mayChange && editing && (
        <AsOpened line={line}>
          {(seen) => (
            <>
              {editing === 'shares' && (
                <BookingForm
                  line={seen}
                  start="asBooked"
                  onSubmit={(booking) => book({ id, version: seen.version, ...booking })}
                  onClose={close}
                />
              )}
              {editing === 'aside' && (
                <SetAsideForm
                  line={seen}
                  onSubmit={(choice) => setAside({ id, version: seen.version, ...choice })}
                  onClose={close}
                />
              )}
              {editing === 'reopen' && (
                <ConfirmDialog
                  title={t('line.reopenTitle', { amount: money(seen.amount) })}
                  description={t('line.reopenText')}
                  confirmLabel={t('line.reopen')}
                  icon={Undo2}
                  onConfirm={() => book({ id, version: seen.version, shares: [] })}
                  onClose={close}
                />
              )}
            </>
          )}
        </AsOpened>
      )}
    </Card>
  );
}

/** A dialog acts on the line as it was when the dialog opened, so a change made meanwhile is a conflict. */
function AsOpened({ line, children }: { line: OpenLine; children(seen: OpenLine): ReactNode }): ReactNode {
  const [seen] = useState(line);
  return children(seen);
}

function FromTheBank({ line }: { line: OpenLine }): ReactNode {
  const t = useT();
  const { money, date } = useFormat();
  const facts = [
    [t('date'), [date(line.date), line.time].filter(Boolean).join(' ')],
    [t('amount'), money(line.amount)],
    [t('payer'), line.payer],
    [t('message'), line.text],
    [t('line.payerAccount'), line.payerAccount],
    [t('line.reference'), line.reference],
    [t('line.bankId'), line.bankId],
    [t('line.fee'), line.fee ? money(line.fee) : null],
    [t('line.balance'), line.balance === null ? null : money(line.balance)],
    [t('line.file'), t('line.source', { fileName: line.fileName, line: line.line })],
  ] as const;
  return (
    <Card title={t('line.fromBank')}>
      <Facts facts={facts.filter(([, value]) => value)} />
    </Card>
  );
}
