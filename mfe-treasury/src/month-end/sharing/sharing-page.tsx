import { useAction, useCall, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { getIncomeSharing, type IncomeSharing, unshareIncome } from '@ajour/shared-domain/month-end';
import { useSwitchToTeamOf } from '@ajour/shared-host';
import {
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  Inline,
  LinkButton,
  Loaded,
  Muted,
  Page,
  Select,
  useDialog,
  useFormat,
  useSearchParam,
} from '@ajour/shared-ui';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useT } from '../texts';
import { ShareTable } from './share-table';
import { SharingForm } from './sharing-form';

export function SharingPage(): ReactNode {
  const t = useT();
  const { money, date } = useFormat();
  const can = useCan();
  const id = Number(useParams().incomeId);
  const [chosen, choose] = useSearchParam('activity', { replace: true });
  const activityId = Number(chosen) || undefined;
  const query = useCall(getIncomeSharing, { id, activityId }, { keepPrevious: true });
  const isSwitching = useSwitchToTeamOf(query.data);

  function body(sharing: IncomeSharing): ReactNode {
    const { shared, activities, ledger } = sharing;
    const mayChange = can(LEDGER_PERMISSION[ledger]);
    if (shared) return <Shared id={id} sharing={sharing} shared={shared} mayChange={mayChange} />;
    if (!mayChange) return <Muted>{t('sharing.notShared')}</Muted>;
    if (activities.length === 0)
      return <EmptyState title={t('sharing.noActivities')} text={t('sharing.noActivitiesText')} />;
    return (
      <>
        <Select
          label={t('sharing.activity')}
          choices={activities.map((one) => ({ value: one.id, label: `${one.name}, ${date(one.date)}` }))}
          value={activityId}
          onChange={choose}
        />
        {activityId && !query.isPlaceholderData && (
          <SharingForm key={activityId} id={id} activityId={activityId} sharing={sharing} />
        )}
      </>
    );
  }

  return (
    <Page
      title={t('sharing.title')}
      description={t('sharing.intro')}
      isNarrow
      actions={<LinkButton to={TREASURY_PATHS.otherIncome} label={t('board.otherIncome')} />}
    >
      <Loaded query={isSwitching ? { ...query, data: undefined } : query} height={320}>
        {(sharing) => (
          <Card
            title={[money(sharing.amount), sharing.giver ?? sharing.description, date(sharing.date)]
              .filter(Boolean)
              .join(' · ')}
          >
            {body(sharing)}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

interface SharedProps {
  id: number;
  sharing: IncomeSharing;
  shared: NonNullable<IncomeSharing['shared']>;
  mayChange: boolean;
}

function Shared({ id, sharing, shared, mayChange }: SharedProps): ReactNode {
  const t = useT();
  const unshare = useAction(unshareIncome);
  const undoing = useDialog<true>();
  const name = sharing.activities[0]?.name ?? '';
  return (
    <>
      <p role="status">{t(`sharing.shared.${shared.sharedBy}`, { name })}</p>
      <ShareTable sharing={sharing} sharedBy={shared.sharedBy} kept={shared.kept} />
      {mayChange && (
        <Inline>
          <Button label={t('sharing.undo')} icon={Undo2} onPress={() => undoing.open(true)} />
        </Inline>
      )}
      {undoing.subject && (
        <ConfirmDialog
          title={t('sharing.undoTitle', { name })}
          description={t('sharing.undoText')}
          confirmLabel={t('sharing.undo')}
          icon={Undo2}
          onConfirm={() => unshare({ id })}
          onClose={undoing.close}
        />
      )}
    </>
  );
}
