import { useAction, useCall } from '@ajour/shared-auth';
import { deleteGift, getOwnHistory, type HistoryLine, type OwnHistory } from '@ajour/shared-domain/self-service';
import {
  Button,
  ConfirmDialog,
  EmptyState,
  Inline,
  Loaded,
  Select,
  Stat,
  Stats,
  useDialog,
  useRecordDialogs,
  useSearchParam,
} from '@ajour/shared-ui';
import { useTimes } from '@ajour/shared-ui/ledger/times';
import { FileText, HandCoins, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemberPage } from '../frame/member-page';
import { useFamily } from '../frame/use-family';
import { TaxSection } from '../tax/tax-section';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import { GiftForm } from './gift-form';
import { HistoryList } from './history-list';
import { StatementDialog, StatementPdfButton } from './statement-dialog';

export function ContributionsPage(): ReactNode {
  const t = useT();
  return (
    <MemberPage title={t('contributions.title')}>
      <Contributions />
      <TaxSection />
    </MemberPage>
  );
}

function Contributions(): ReactNode {
  const t = useT();
  const { money, day } = useWording();
  const { whose } = useFamily();
  const [inAddress = '', showYear] = useSearchParam('year');
  const query = useCall(getOwnHistory, {
    ...whose,
    year: /^[1-9]\d{3}$/.test(inAddress) ? Number(inAddress) : undefined,
  });
  const removeGift = useAction(deleteGift);
  const { form, deleting, edit, remove } = useRecordDialogs<HistoryLine>();
  const statement = useDialog<OwnHistory>();
  const doomed = deleting.subject;

  return (
    <>
      <Loaded query={query} height={400}>
        {(history) => (
          <>
            <Inline apart>
              <Button label={t('gift.add')} icon={Plus} variant="primary" onPress={() => form.open({})} />
              <Inline>
                <Select
                  label={t('contributions.year')}
                  isLabelHidden
                  choices={history.years.map((value) => ({ value, label: String(value) }))}
                  value={history.year}
                  onChange={showYear}
                />
                <Button
                  label={t('contributions.statement')}
                  icon={FileText}
                  iconOnly="onPhone"
                  onPress={() => statement.open(history)}
                />
                <StatementPdfButton history={history} />
              </Inline>
            </Inline>
            {history.lines.length > 0 ? (
              <>
                <Totals totals={history.totals} />
                <HistoryList lines={history.lines} actionsOf={(line) => [edit(line), remove(line)]} />
              </>
            ) : (
              <EmptyState
                icon={HandCoins}
                title={t('contributions.empty', { year: String(history.year) })}
                text={t('contributions.emptyText')}
              />
            )}
          </>
        )}
      </Loaded>
      {form.subject && <GiftForm gift={form.subject.row} onClose={form.close} />}
      {statement.subject && <StatementDialog history={statement.subject} onClose={statement.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('gift.deleteTitle', { amount: money(doomed.amount ?? 0), date: day(doomed.date) })}
          description={t('gift.deleteText')}
          onConfirm={() => removeGift({ id: doomed.id, version: doomed.version })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}

function Totals({
  totals: { clubCash, churchCash, unconfirmed, workValue, minutes },
}: Pick<OwnHistory, 'totals'>): ReactNode {
  const t = useT();
  const { money } = useWording();
  const { duration } = useTimes();
  return (
    <Stats>
      <Stat label={t('contributions.toClub')} value={money(clubCash)} />
      <Stat
        label={t('contributions.toChurch')}
        value={money(churchCash)}
        note={unconfirmed > 0 ? t('contributions.unconfirmed', { amount: money(unconfirmed) }) : undefined}
      />
      {minutes > 0 && (
        <Stat
          label={t('contributions.work')}
          value={duration(minutes)}
          note={workValue > 0 ? t('contributions.worth', { amount: money(workValue) }) : undefined}
        />
      )}
    </Stats>
  );
}
