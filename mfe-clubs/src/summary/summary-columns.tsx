import type { HouseholdSummary } from '@ajour/shared-domain/clubs';
import { PersonLink } from '@ajour/shared-host';
import { Badge, useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { TwoLines } from '@ajour/shared-ui/grid';
import { Check, Clock, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { availableUnder, type Draft, isSame, overrideFor, settingFor, withOverride } from './draft';
import { SettingBox } from './setting-box';
import styles from './summary.module.css';

export interface Editing {
  draft: Draft;
  saved: Draft;
  isLocked: boolean;
  onChange(draft: Draft): void;
}

export function isRowDirty({ draft, saved }: Pick<Editing, 'draft' | 'saved'>, household: HouseholdSummary): boolean {
  const [now, before] = [overrideFor(draft, household), overrideFor(saved, household)];
  return now && before ? !isSame(now, before) : now !== before;
}

function OverrideCell({ household, ...editing }: Editing & { household: HouseholdSummary }): ReactNode {
  const t = useT();
  const { draft, onChange } = editing;
  const { personId, displayName } = household;
  const own = draft.overrides.get(personId);
  return (
    <div className={styles.cell}>
      {isRowDirty(editing, household) && <PencilLine size={14} role="img" aria-label={t('summary.changed')} />}
      <SettingBox
        label={t('summary.keptFor', { name: displayName })}
        isLabelHidden
        typed={own ?? draft.club}
        onChange={(typed) => onChange(withOverride(draft, personId, typed))}
        onBlur={() => own && !overrideFor(draft, household) && onChange(withOverride(draft, personId, undefined))}
      />
    </div>
  );
}

export function useSummaryColumns(editing: Editing): Column<HouseholdSummary>[] {
  const t = useT();
  const { amount, percent } = useFormat();
  const { draft, isLocked } = editing;

  function keptText(household: HouseholdSummary): string {
    const { mode, value } = settingFor(draft, household);
    if (mode === 'zero') return t('summary.everything');
    return mode === 'percentage' ? percent(value ?? 0) : amount(value ?? 0);
  }
  const markText = ({ isTransitionDone }: HouseholdSummary): string =>
    t(isTransitionDone ? 'summary.done' : 'summary.pending');

  return [
    {
      id: 'displayName',
      header: t('summary.household'),
      width: 180,
      phoneWidth: 130,
      render: (household) => (
        <TwoLines note={overrideFor(draft, household) !== undefined && t('summary.ownSetting')}>
          <PersonLink personId={household.personId}>{household.displayName}</PersonLink>
        </TwoLines>
      ),
    },
    { id: 'age', header: t('age'), type: 'number', hide: 'always' },
    { id: 'totalTargetAmount', header: t('target'), type: 'money', hasTotal: true },
    { id: 'totalTransactionsSum', header: t('paid'), type: 'money', hasTotal: true },
    { id: 'status', header: t('status'), type: 'percent' },
    {
      id: 'setting',
      // Less than the cap stays where the target is lower.
      header: t(draft.club.mode === 'amount' ? 'summary.values.amount' : 'summary.kept'),
      type: 'number',
      width: 170,
      isSortable: false,
      value: keptText,
      render: (household) =>
        isLocked || settingFor(draft, household).mode === 'zero' ? (
          keptText(household)
        ) : (
          <OverrideCell {...editing} household={household} />
        ),
    },
    {
      id: 'availableForTransfer',
      header: t('summary.available'),
      isMainAmount: true,
      type: 'money',
      hasTotal: true,
      value: (household) => availableUnder(draft, household),
    },
    {
      id: 'transferredAmount',
      header: t('summary.transferred'),
      type: 'money',
      hasTotal: true,
      value: (household) => (household.isTransitionDone ? household.transferredAmount : null),
    },
    {
      id: 'isTransitionDone',
      header: t('summary.transition'),
      width: 124,
      grow: 0,
      value: markText,
      render: (household) => (
        <Badge {...(household.isTransitionDone ? { tone: 'green', icon: Check } : { icon: Clock })}>
          {markText(household)}
        </Badge>
      ),
    },
  ];
}
