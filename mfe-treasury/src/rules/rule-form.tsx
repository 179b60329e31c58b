import { useAction, useCall } from '@ajour/shared-auth';
import { field } from '@ajour/shared-domain/api';
import { listBankAccounts, type PaymentRule, updatePaymentRule } from '@ajour/shared-domain/banking';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { rowsOf, sharesOf } from '../shares/share-rows';
import { rowsSchema, SharesField, sharesProblems } from '../shares/shares-field';
import { usePlaces } from '../shares/use-places';
import { useT } from '../texts';

const schema = z.object({ message: field.text(field.IMPORTED_DESCRIPTION_LENGTH), shares: rowsSchema });

export function RuleForm({ rule, onClose }: { rule: PaymentRule; onClose(): void }): ReactNode {
  const t = useT();
  const update = useAction(updatePaymentRule);
  const account = useCall(listBankAccounts, {}).data?.find(({ id }) => id === rule.accountId);
  const places = usePlaces(account, rule.shares);
  if (!places) return null;
  return (
    <FormDialog
      isWide
      title={t('rules.editTitle', { name: rule.payer ?? t('noPayer') })}
      schema={schema}
      initial={{ message: rule.message ?? '', shares: rowsOf(rule.shares) }}
      check={({ shares }) => sharesProblems(shares)}
      onSubmit={({ message, shares }) =>
        update({ id: rule.id, version: rule.version, message, shares: sharesOf(shares) })
      }
      onClose={onClose}
    >
      <TextField name="message" label={t('message')} hint={t('rules.messageHint')} />
      <SharesField places={places} />
    </FormDialog>
  );
}
