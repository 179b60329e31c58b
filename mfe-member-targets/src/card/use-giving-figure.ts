import { useCall } from '@ajour/shared-auth';
import { getGivingThisYear } from '@ajour/shared-domain/church';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { useDashboardItems } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { tabPath } from '../section/paths';
import { useT } from '../texts';

const NOTHING = { given: 0, towardTargets: 0, target: 0, due: 0, givenLastYear: 0 };

/** Gives the dashboard what has been given to the church this year. */
export function useGivingFigure(): void {
  const t = useT();
  const { headline } = useFormat();
  const { given, towardTargets, target, due, givenLastYear } = useCall(getGivingThisYear, {}).data ?? NOTHING;
  const ofTarget = (amount: number): number => percentage(fromAmount(amount), fromAmount(target));
  const figure = {
    label: t('card.thisYear'),
    value: headline(given),
    progress: target > 0 ? { value: ofTarget(towardTargets), due: ofTarget(due) } : undefined,
    notes: [
      ...(target > 0 && towardTargets !== given ? [t('card.towardTargets', { amount: headline(towardTargets) })] : []),
      ...(target > 0 ? [t('totals.dueNote', { amount: headline(due) })] : []),
      ...(givenLastYear > 0 ? [t('card.atThisDate', { amount: headline(givenLastYear) })] : []),
    ],
    to: tabPath('totalTargets'),
  };
  useDashboardItems({ figures: given || target || givenLastYear ? [figure] : [] });
}
