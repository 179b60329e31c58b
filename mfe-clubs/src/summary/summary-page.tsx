import { useCan } from '@ajour/shared-auth';
import type { HouseholdSummary, TransitionState } from '@ajour/shared-domain/clubs';
import { sumAmounts } from '@ajour/shared-domain/money';
import { useClubSeason } from '@ajour/shared-host';
import { Loaded, Notice, Page, Stat, Stats, useFormat, useIsPhone, useProblemText } from '@ajour/shared-ui';
import { UnsavedChangesGuard } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { ClosingButton } from './closing-button';
import { availableUnder, type Draft, isSame } from './draft';
import { SavedSettings, SettingsCard } from './settings-card';
import styles from './summary.module.css';
import { isRowDirty } from './summary-columns';
import { SummaryTable } from './summary-table';
import { type Summary, useSummary } from './use-summary';

function isLockedIn({ households, state }: Summary): boolean {
  return state.closedDate !== null || households.some(({ isTransitionDone }) => isTransitionDone);
}

function differs(draft: Draft, { saved, households }: Summary): boolean {
  return !isSame(draft.club, saved.club) || households.some((household) => isRowDirty({ draft, saved }, household));
}

export function SummaryPage(): ReactNode {
  const t = useT();
  const { clubId, clubName } = useClub();
  const { season } = useClubSeason();
  const inSeason = season && { clubId, clubSeasonId: season.id };
  const summary = useSummary(inSeason);
  const { data } = summary;
  const mayChange = useCan()('clubs.manage');
  // A phone has room for the rows only if they come first.
  const isPhone = useIsPhone();
  const [edited, setEdited] = useState<Draft>();
  // Edits belong to one club and season, and lapse if someone else makes the first transfer meanwhile.
  const isEditable = data && !isLockedIn(data) && edited?.clubId === clubId && edited.clubSeasonId === season?.id;
  const unsaved = isEditable ? edited : undefined;
  const isDirty = Boolean(data && unsaved && differs(unsaved, data));

  return (
    <Page
      title={t('summary.title')}
      context={clubName}
      actions={
        mayChange &&
        inSeason &&
        data && <ClosingButton inSeason={inSeason} seasonName={season.name} state={data.state} isDirty={isDirty} />
      }
      filters={<SeasonSwitcher isDisabled={isDirty} />}
    >
      <InSeason>
        {({ name }) => (
          <Loaded query={summary} height={560}>
            {(loaded) => {
              const shown = {
                ...loaded,
                draft: unsaved ?? loaded.saved,
                isDirty,
                isLocked: !mayChange || isLockedIn(loaded),
              };
              const settingsAndTotals = (
                <>
                  {mayChange ? (
                    <SettingsCard {...shown} onChange={setEdited} />
                  ) : (
                    <SavedSettings saved={loaded.saved} />
                  )}
                  <Totals {...shown} />
                </>
              );
              return (
                <>
                  <StateNotice state={loaded.state} isLocked={isLockedIn(loaded)} />
                  {!isPhone && settingsAndTotals}
                  <SummaryTable
                    {...shown}
                    onChange={setEdited}
                    exportAs={`${t('summary.title')} ${clubName} ${name}`}
                  />
                  {isPhone && settingsAndTotals}
                </>
              );
            }}
          </Loaded>
        )}
      </InSeason>
      {isDirty && <UnsavedChangesGuard />}
    </Page>
  );
}

function StateNotice({ state, isLocked }: { state: TransitionState; isLocked: boolean }): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  if (state.closedDate) return <Notice kind="success">{t('summary.closed', { date: state.closedDate })}</Notice>;
  if (state.missing.length === 0) return isLocked && <Notice>{t('summary.locked')}</Notice>;
  return (
    <Notice>
      <strong>{t('summary.notOpen')}</strong>
      <ul className={styles.list}>
        {state.missing.map((problem) => (
          <li key={problem.code}>{textOf(problem)}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Totals({ households, draft, isDirty }: Summary & { draft: Draft; isDirty: boolean }): ReactNode {
  const t = useT();
  const { headline } = useFormat();
  const total = (rows: HouseholdSummary[], amountOf: (row: HouseholdSummary) => number | null): string => {
    const amounts = rows.map(amountOf);
    return amounts.every((amount) => amount !== null) ? headline(sumAmounts(amounts)) : '–';
  };
  const pending = households.filter(({ isTransitionDone }) => !isTransitionDone);
  const asSaved = total(pending, (row) => row.availableForTransfer);

  return (
    <Stats>
      <Stat label={t('memberStatus.totalTarget')} value={total(households, (row) => row.totalTargetAmount)} />
      <Stat label={t('paid')} value={total(households, (row) => row.totalTransactionsSum)} />
      <Stat
        label={t(isDirty ? 'summary.wouldBeTransferable' : 'summary.transferable')}
        value={total(pending, (row) => availableUnder(draft, row))}
        note={isDirty ? t('summary.asSaved', { amount: asSaved }) : t('summary.byPending')}
      />
      <Stat
        label={t('summary.transferred')}
        value={total(households, (row) => row.transferredAmount)}
        note={t('summary.doneCount', { done: households.length - pending.length, households: households.length })}
      />
    </Stats>
  );
}
