import { useCall, useCan } from '@ajour/shared-auth';
import { listPaymentReferences } from '@ajour/shared-domain/banking';
import { Card, Columns, CopyField, Muted } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** The digits that book a payment for this person, in the ledgers that the user keeps. */
export function ReferencesCard({ personId }: { personId: number }): ReactNode {
  const t = useT();
  const isTreasurer = useCan()('payments.match');
  const references = useCall(listPaymentReferences, isTreasurer ? { personId } : undefined).data ?? [];
  if (references.length === 0) return null;
  return (
    <Card title={t('people.references.title')}>
      <Muted>{t('people.references.text')}</Muted>
      <Columns minWidth={240}>
        {references.map(({ ledger, reference }) => (
          <CopyField key={reference} label={t(`people.references.${ledger}`)} value={reference} />
        ))}
      </Columns>
    </Card>
  );
}
