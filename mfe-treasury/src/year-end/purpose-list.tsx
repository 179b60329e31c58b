import { useAction, useCall, useCan } from '@ajour/shared-auth';
import { listTaxPurposes, markTaxPurpose, type TaxPurpose } from '@ajour/shared-domain/tax';
import { notifyError } from '@ajour/shared-host';
import { Card, Loaded } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function PurposeList(): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(listTaxPurposes, {})} height={240}>
      {(purposes) =>
        (['funds', 'clubs'] as const).map((group) => {
          const own = purposes.filter(({ clubId }) => (clubId === null) === (group === 'funds'));
          return (
            own.length > 0 && (
              <Card key={group} title={t(`purposes.${group}`)}>
                {own.map((purpose) => (
                  <Mark key={purpose.clubId ?? purpose.fundId} purpose={purpose} />
                ))}
              </Card>
            )
          );
        })
      }
    </Loaded>
  );
}

function Mark({ purpose }: { purpose: TaxPurpose }): ReactNode {
  const t = useT();
  const can = useCan();
  const mark = useAction(markTaxPurpose);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isDeductible: boolean) => mark({ ...purpose, isDeductible }),
    onError: notifyError,
  });
  return (
    <Checkbox
      label={purpose.name ?? t('purposes.noFund')}
      value={isPending ? variables : purpose.isDeductible}
      isDisabled={!can('church.manage') || (purpose.clubId !== null && !can('clubs.manage'))}
      onChange={(isDeductible) => mutate(isDeductible)}
    />
  );
}
