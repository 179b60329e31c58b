import { useAction, useCall, useCan, usePagedSource, useTeam } from '@ajour/shared-auth';
import {
  deleteMemberTargets,
  listMemberTargets,
  listTargetTypes,
  type MemberTarget,
  withdrawMemberTargets,
} from '@ajour/shared-domain/church';
import type { Period } from '@ajour/shared-domain/dates';
import { asShown, awaitsAcceptance, isAccepted, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import {
  type Action,
  AddButton,
  Button,
  ConfirmDialog,
  LinkButton,
  Loaded,
  Notice,
  useDialog,
  useRecordDialogs,
  useSearchParam,
} from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { PagedTable, useSelection } from '@ajour/shared-ui/grid';
import { CalendarPlus, Check, Info, Replace, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodToRenew, RenewalForm } from '../renewal/renewal-form';
import { renewalTexts } from '../renewal/texts';
import { tabPath } from '../section/paths';
import { SeasonPeriodFilter } from '../section/season-period-filter';
import { TabPage } from '../section/tab-page';
import { useSeasonPeriod } from '../section/use-season-period';
import { useWholeList } from '../section/use-whole-list';
import { useT } from '../texts';
import { AcceptTargetsForm } from './accept-targets-form';
import { HowToPay } from './how-to-pay';
import { TargetDetails } from './target-details';
import { ReplacementForm, TargetForm } from './target-form';
import { TypeFilter, useTypeChoice } from './type-filter';
import { useSeenRows } from './use-seen-rows';
import { useTargetColumns } from './use-target-columns';

export function TargetList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('church.manage');
  const teamId = useTeam().id;
  const when = useSeasonPeriod();
  const { seasons, dates } = when;
  const [replaced, setReplaced] = useSearchParam('replaced', { replace: true });
  const filter = { teamId, ...dates, withArchived: replaced === 'shown' || undefined };
  const whole = useWholeList(usePagedSource(listMemberTargets, filter));
  const types = useCall(listTargetTypes, { teamId });
  const deleteTargets = useAction(deleteMemberTargets);
  const withdraw = useAction(withdrawMemberTargets);
  const columns = useTargetColumns();
  const selection = useSelection();
  const { form, edit, remove } = useRecordDialogs<MemberTarget>();
  const [accepting, deleting] = [useDialog<MemberTarget[]>(), useDialog<MemberTarget[]>()];
  const [viewing, withdrawing] = [useDialog<MemberTarget>(), useDialog<MemberTarget>()];

  const [replacing, renewing] = [useDialog<MemberTarget>(), useDialog<Period>()];
  const renewalText = renewalTexts.useT();

  const typeChoice = useTypeChoice(
    types.data?.filter(({ id, isArchived }) => !isArchived || whole.reply?.page.usedTypeIds.includes(id)) ?? [],
  );
  const targetTypeIds = typeChoice.ids.join(',') || undefined;
  const { source, seen } = useSeenRows(usePagedSource(listMemberTargets, { ...filter, targetTypeIds }));
  const selected = [...selection.ids].flatMap((id) => seen.get(id) ?? []);
  const [doomed, withdrawn] = [deleting.subject, withdrawing.subject];

  const details = (row: MemberTarget): Action => ({
    label: t('targets.details'),
    icon: Info,
    onAction: () => viewing.open(row),
  });
  const actionsOf = (row: MemberTarget): (Action | false)[] => [
    awaitsAcceptance(row.status) && {
      label: t('targets.accept', { count: 1 }),
      icon: Check,
      onAction: () => accepting.open([row]),
    },
    row.status === TARGET_STATUS.AwaitsParentApproval && {
      label: t('targets.withdraw'),
      icon: Undo2,
      onAction: () => withdrawing.open(row),
    },
    isAccepted(row.status) && { label: t('targets.replace'), icon: Replace, onAction: () => replacing.open(row) },
    details(row),
    row.status === TARGET_STATUS.Pending && edit(row),
    { ...remove(row), onAction: () => deleting.open([row]) },
  ];

  const onSelected = selected.length > 0 && (
    <>
      <Button
        label={t('targets.accept', { count: selected.length })}
        icon={Check}
        iconOnly="onPhone"
        isDisabled={!selected.every(({ status }) => awaitsAcceptance(status))}
        onPress={() => accepting.open(selected)}
      />
      <Button
        label={t('targets.delete', { count: selected.length })}
        icon={Trash2}
        iconOnly="onPhone"
        onPress={() => deleting.open(selected)}
      />
    </>
  );

  return (
    <TabPage
      tab="memberTargets"
      actions={
        mayChange && (
          <>
            <HowToPay />
            <Button
              label={renewalText('open')}
              icon={CalendarPlus}
              iconOnly="onPhone"
              onPress={() => renewing.open(periodToRenew(when.periodState.period, whole.reply?.page.total))}
            />
            <AddButton label={t('targets.add')} onPress={() => form.open({})} />
          </>
        )
      }
      filters={
        <>
          <SeasonPeriodFilter state={when} />
          <TypeFilter choice={typeChoice} />
          <Checkbox
            label={t('targets.showReplaced')}
            value={filter.withArchived}
            onChange={(isOn) => setReplaced(isOn ? 'shown' : undefined)}
          />
        </>
      }
    >
      {mayChange && seasons.data?.length === 0 && <Notice kind="warning">{t('targets.noSeasons')}</Notice>}
      <Loaded query={seasons.data ? types : { ...seasons, data: undefined }} height={400}>
        {(allTypes) => (
          <>
            <PagedTable
              name="memberTargets"
              label={t('tabs.memberTargets')}
              source={whole.fedBy(source)}
              totals={({ totals }) => totals}
              columns={columns}
              {...(mayChange && { selection, toolbar: onSelected })}
              exportAs={`${t('tabs.memberTargets')} ${dates.fromDate} ${dates.toDate}`}
              rowId={({ id }) => id}
              rowLabel={(row) => `${row.userDisplayName}, ${row.targetTypeName}`}
              rowActions={(row) => (mayChange ? actionsOf(row) : [details(row)])}
              empty={{
                text: t('targets.empty'),
                action: mayChange && (
                  <LinkButton to={`${tabPath('imports')}?type=MemberTargets`} label={t('targets.import')} />
                ),
              }}
            />
            {form.subject && (
              <TargetForm
                target={form.subject.row}
                types={allTypes}
                period={when.periodState.period}
                onClose={form.close}
              />
            )}
            {renewing.subject && (
              <RenewalForm
                earlier={renewing.subject}
                seasons={seasons.data ?? []}
                types={allTypes}
                onRenewed={when.periodState.select}
                onClose={renewing.close}
              />
            )}
            {accepting.subject && (
              <AcceptTargetsForm
                targets={accepting.subject}
                types={allTypes}
                onAccepted={() => selection.set([])}
                onClose={accepting.close}
              />
            )}
          </>
        )}
      </Loaded>
      {replacing.subject && <ReplacementForm target={replacing.subject} onClose={replacing.close} />}
      {viewing.subject && <TargetDetails target={viewing.subject} onClose={viewing.close} />}
      {withdrawn && (
        <ConfirmDialog
          title={t('targets.withdrawTitle', { name: withdrawn.userDisplayName })}
          description={t('targets.withdrawText')}
          confirmLabel={t('targets.withdraw')}
          icon={Undo2}
          variant="primary"
          onConfirm={() => withdraw(asShown([withdrawn]))}
          onClose={withdrawing.close}
        />
      )}
      {doomed && (
        <ConfirmDialog
          title={t('targets.deleteTitle', { count: doomed.length, name: doomed[0]?.userDisplayName ?? '' })}
          description={t(
            doomed.some(({ status }) => isAccepted(status)) ? 'targets.deleteAccepted' : 'targets.deleteText',
          )}
          onConfirm={() => deleteTargets(asShown(doomed)).then(() => selection.set([]))}
          onClose={deleting.close}
        />
      )}
    </TabPage>
  );
}
