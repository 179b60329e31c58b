import { useAction, useTeam } from '@ajour/shared-auth';
import { checkInput } from '@ajour/shared-domain/api';
import {
  type LocalSeason,
  RENEWAL_BASES,
  rangePeriod,
  renewalProblems,
  renewalTerms,
  renewMemberTargets,
  type TargetType,
} from '@ajour/shared-domain/church';
import { addDays, addMonths, type Period } from '@ajour/shared-domain/dates';
import { notify } from '@ajour/shared-host';
import { Columns, Muted } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, SelectField, useFormValue } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { DateRangeFields } from '../section/date-range-fields';
import { useT } from '../texts';
import { RenewalPreview } from './renewal-preview';
import { renewalTexts } from './texts';

interface Props {
  /** The period whose targets are renewed. */
  earlier: Period;
  seasons: readonly LocalSeason[];
  types: readonly TargetType[];
  onRenewed(period: Period): void;
  onClose(): void;
}

/** Once a new year has begun, the list opens on it and is empty. The targets to renew are then the year before's. */
export function periodToRenew(shown: Period, targetsInIt: number | undefined): Period {
  return targetsInIt === 0 ? { from: addMonths(shown.from, -12), to: addDays(shown.from, -1) } : shown;
}

/** The first local season after the period, or else the twelve months after it. */
function periodAfter({ to }: Period, seasons: readonly LocalSeason[]): Period {
  const later = seasons.map(rangePeriod).filter(({ from }) => from > to);
  const from = addDays(to, 1);
  return (
    later.sort((one, other) => one.from.localeCompare(other.from))[0] ?? { from, to: addDays(addMonths(from, 12), -1) }
  );
}

export function RenewalForm({ earlier, seasons, types, onRenewed, onClose }: Props): ReactNode {
  const t = useT();
  const own = renewalTexts.useT();
  const renew = useAction(renewMemberTargets);
  const source = { teamId: useTeam().id, fromDate: earlier.from, toDate: earlier.to };
  const next = periodAfter(earlier, seasons);
  const choices = types.filter(({ isArchived }) => !isArchived).map(({ id, name }) => ({ value: id, label: name }));

  return (
    <FormDialog
      title={own('title')}
      submitLabel={own('submit')}
      schema={renewMemberTargets.input}
      initial={{
        ...source,
        startDateTimeLocal: next.from,
        endDateTimeLocal: next.to,
        targetTypeId: null,
        basis: 'monthly',
      }}
      check={renewalProblems}
      onSubmit={async (values) => {
        const { created } = await renew(values);
        if (created === 0) return notify(own('nothing'), 'warning');
        notify(own('done', { number: created }));
        onRenewed(rangePeriod(values));
      }}
      onClose={onClose}
    >
      <Muted>{own('intro', { ...earlier })}</Muted>
      <DateRangeFields />
      <Columns>
        <SelectField
          name="targetTypeId"
          label={t('targets.type')}
          choices={[{ value: null, label: own('allTypes') }, ...choices]}
        />
        <SelectField
          name="basis"
          label={own('basis')}
          choices={RENEWAL_BASES.map((value) => ({ value, label: own(`bases.${value}`) }))}
        />
      </Columns>
      <PreviewOfValues source={source} />
      <CheckboxField name="isAnnounced" label={t('targets.announce')} hint={t('targets.announceHint')} />
    </FormDialog>
  );
}

function PreviewOfValues({ source }: { source: { teamId: number; fromDate: string; toDate: string } }): ReactNode {
  const checked = checkInput(renewalTerms, {
    ...source,
    startDateTimeLocal: useFormValue('startDateTimeLocal'),
    endDateTimeLocal: useFormValue('endDateTimeLocal'),
    targetTypeId: useFormValue('targetTypeId') ?? undefined,
    basis: useFormValue('basis'),
  });
  if (!checked.ok || renewalProblems(checked.value).length > 0) return null;
  // Other terms give other rows, which start on their first page.
  return <RenewalPreview key={JSON.stringify(checked.value)} terms={checked.value} />;
}
