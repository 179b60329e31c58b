import { useCall } from '@ajour/shared-auth';
import { listFundProgress } from '@ajour/shared-domain/church';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { Columns, Inline, Muted, ProgressBar, Stack, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** How far each fund with a goal has come. */
export function FundProgressList(): ReactNode {
  const t = useT();
  const { headline } = useFormat();
  const funds = useCall(listFundProgress, {}).data ?? [];
  if (funds.length === 0) return null;
  return (
    <Columns minWidth={260}>
      {funds.map(({ id, name, goal, raised }) => (
        <Stack key={id} gap="tight">
          <Inline apart>
            <strong>{name}</strong>
            <Muted>{t('funds.raised', { raised: headline(raised), goal: headline(goal) })}</Muted>
          </Inline>
          <ProgressBar label={name} value={percentage(fromAmount(raised), fromAmount(goal))} />
        </Stack>
      ))}
    </Columns>
  );
}
