import { useAction, useCan } from '@ajour/shared-auth';
import {
  type HouseholdSummary,
  type TransitionState,
  transferToNextSeason,
  undoTransfer,
} from '@ajour/shared-domain/clubs';
import { notify } from '@ajour/shared-host';
import { type Action, ConfirmDialog, Muted, useDialog, useFormat } from '@ajour/shared-ui';
import { FormDialog, MoneyField } from '@ajour/shared-ui/forms';
import { DataTable } from '@ajour/shared-ui/grid';
import { ArrowRight, Ban, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { type Editing, useSummaryColumns } from './summary-columns';

interface Props extends Editing {
  households: readonly HouseholdSummary[];
  state: TransitionState;
  isDirty: boolean;
  exportAs: string;
}

export function SummaryTable({ households, state, isDirty, exportAs, ...editing }: Props): ReactNode {
  const t = useT();
  const mayChange = useCan()('clubs.manage');
  const { money } = useFormat();
  const transfer = useAction(transferToNextSeason);
  const undo = useAction(undoTransfer);
  const columns = useSummaryColumns(editing);
  const [choosing, declining, undoing] = [
    useDialog<HouseholdSummary>(),
    useDialog<HouseholdSummary>(),
    useDialog<HouseholdSummary>(),
  ];
  const [chosen, declined, undone] = [choosing.subject, declining.subject, undoing.subject];
  const { clubId, clubSeasonId } = editing.saved;
  const placeOf = ({ personId }: HouseholdSummary) => ({ clubId, clubSeasonId, personId });
  const season = state.nextSeasonName ?? '';

  function actionsOf(household: HouseholdSummary): Action[] {
    if (household.isTransitionDone)
      return [{ label: t('transfer.undo'), icon: Undo2, onAction: () => undoing.open(household) }];
    // A transfer goes by the saved settings, which an unsaved table does not show.
    const isDisabled = isDirty || state.missing.length > 0;
    return [
      {
        label: t('transfer.transfer'),
        icon: ArrowRight,
        isDisabled: isDisabled || household.availableForTransfer === 0,
        onAction: () => choosing.open(household),
      },
      { label: t('transfer.decline'), icon: Ban, isDisabled, onAction: () => declining.open(household) },
    ];
  }

  return (
    <>
      <DataTable
        name="seasonSummary"
        label={t('summary.title')}
        rows={households}
        columns={columns}
        defaultSort="displayName"
        exportAs={exportAs}
        rowId={({ personId }) => personId}
        rowLabel={({ displayName }) => displayName}
        rowActions={mayChange && !state.closedDate ? actionsOf : undefined}
        empty={{ text: t('memberStatus.empty') }}
      />
      {chosen && (
        <FormDialog
          title={t('transfer.title', { name: chosen.displayName })}
          submitLabel={t('transfer.transfer')}
          schema={transferToNextSeason.input}
          initial={{ ...placeOf(chosen), amount: chosen.availableForTransfer }}
          onSubmit={async (values) => {
            if (values.amount === 0) return declining.open(chosen);
            await transfer({ ...values, shownAvailable: chosen.availableForTransfer });
            notify(t('transfer.done', { amount: money(values.amount), season }));
          }}
          onClose={choosing.close}
        >
          <Muted>{t('transfer.text', { season })}</Muted>
          <MoneyField
            name="amount"
            label={t('amount')}
            hint={t('transfer.atMost', { amount: money(chosen.availableForTransfer) })}
          />
        </FormDialog>
      )}
      {declined && !chosen && (
        <ConfirmDialog
          title={t('transfer.declineTitle', { name: declined.displayName })}
          description={t('transfer.declineText', { amount: money(declined.availableForTransfer) })}
          confirmLabel={t('transfer.decline')}
          icon={Ban}
          variant="primary"
          onConfirm={() => transfer({ ...placeOf(declined), amount: 0, shownAvailable: declined.availableForTransfer })}
          onClose={declining.close}
        />
      )}
      {undone && (
        <ConfirmDialog
          title={t('transfer.undoTitle', { name: undone.displayName })}
          description={t('transfer.undoText', { amount: money(undone.transferredAmount), season })}
          confirmLabel={t('transfer.undo')}
          icon={Undo2}
          onConfirm={() => undo({ ...placeOf(undone), shownTransferred: undone.transferredAmount })}
          onClose={undoing.close}
        />
      )}
    </>
  );
}
