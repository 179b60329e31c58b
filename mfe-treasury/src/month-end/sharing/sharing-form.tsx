import { useAction } from '@ajour/shared-auth';
import { SHARING_MODES, type SharingMode } from '@ajour/shared-domain/banking';
import { type IncomeSharing, shareIncome } from '@ajour/shared-domain/month-end';
import { Columns, Notice, useProblemText } from '@ajour/shared-ui';
import { Form, MoneyField, SelectField, useFormValue } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { ShareTable, sharesOf } from './share-table';

export function SharingForm({
  id,
  activityId,
  sharing,
}: {
  id: number;
  activityId: number;
  sharing: IncomeSharing;
}): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const share = useAction(shareIncome);
  const { amount, ledger, workers } = sharing;
  if (workers.length === 0) return <Notice kind="warning">{textOf({ code: 'nobodyToShareWith' })}</Notice>;
  return (
    <Form
      schema={shareIncome.input}
      initial={{ id, activityId, sharedBy: 'hours' }}
      check={({ kept }) =>
        (kept ?? 0) < amount ? [] : [{ code: 'nothingToShare', field: 'kept', params: { amount } }]
      }
      submitLabel={t('sharing.submit')}
      onSubmit={(input) => share({ ...input, shown: sharesOf(sharing, input.sharedBy, input.kept ?? 0) })}
    >
      <Columns>
        <SelectField
          name="sharedBy"
          label={t('sharing.how')}
          choices={SHARING_MODES.map((value) => ({ value, label: t(`sharing.modes.${value}`) }))}
        />
        <MoneyField name="kept" label={t(`sharing.kept.${ledger}`)} />
      </Columns>
      <Preview sharing={sharing} />
    </Form>
  );
}

function Preview({ sharing }: { sharing: IncomeSharing }): ReactNode {
  const kept = useFormValue<number | null>('kept') ?? 0;
  const sharedBy = useFormValue<SharingMode>('sharedBy') ?? 'hours';
  const isValid = shareIncome.input.shape.kept.safeParse(kept).success && kept < sharing.amount;
  return isValid && <ShareTable sharing={sharing} sharedBy={sharedBy} kept={kept} />;
}
