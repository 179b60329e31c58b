import { memberTargetsImport, rangePeriod } from '@ajour/shared-domain/church';
import { contains, type Period, presetPeriod } from '@ajour/shared-domain/dates';
import { isWithinLongestSeason, LONGEST_YEARS, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import {
  exampleMembers,
  type Importer,
  type Line,
  loadPeopleLookup,
  type PeopleLookup,
  type Remark,
  type Sheet,
  TARGET_COLUMNS,
  type TargetReader,
  targetReader,
  teamScope,
  type Undoable,
  undoTargets,
} from '#core/imports';
import type { Context, Team } from '#platform/calls';
import { insertAll, type Row } from '#platform/database';
import { createdBy } from '../created';
import { listSeasons } from '../local-seasons';
import { churchSeasonTargets } from './season-targets';
import { assertTargetsWithinBound } from './target-bound';
import { listTypes } from './target-types';

type Stored = Row<'memberTargets'>;
/** A stored target, or one that a line of the file proposes. */
type Placed = Pick<Stored, 'personId' | 'targetTypeId' | 'startDate' | 'endDate'> & { line?: Line };
type Proposed = Required<Placed> & Pick<Stored, 'description'> & ReturnType<TargetReader['consentTo']>;

/** The church's season that contains today, or else this year. */
async function usualPeriod(ctx: Context, { id: teamId, today }: Team): Promise<Period> {
  const seasons = (await listSeasons(ctx, { teamId })).map(rangePeriod);
  return seasons.find((season) => contains(season, today)) ?? presetPeriod('thisYear', today);
}

const hasNoPeriod = (line: Line): boolean => !line.text('startDate') && !line.text('endDate');

function readTarget(
  line: Line,
  sheet: Sheet,
  { findPerson, reader, usual }: { findPerson: PeopleLookup; reader: TargetReader; usual: Period },
): Proposed | undefined {
  const proposedAmount = sheet.amount(line);
  if (proposedAmount === 0) {
    findPerson.nameOnly(line);
    return undefined;
  }
  if (proposedAmount && proposedAmount < 0) line.fail('negativeTarget', 'amount');
  const person = findPerson(line);
  const type = reader.typeOf(line);
  const [startDate, endDate] = hasNoPeriod(line)
    ? [usual.from, usual.to]
    : [sheet.date(line, 'startDate'), sheet.date(line, 'endDate')];
  if (startDate && endDate && endDate < startDate) line.fail('endBeforeStart', 'endDate');
  if (startDate && endDate && !isWithinLongestSeason({ from: startDate, to: endDate }))
    line.fail('targetTooLong', 'endDate', { years: LONGEST_YEARS });
  const description = line.limitedText('description');
  line.description = [type?.name, endDate && `${startDate ?? ''} – ${endDate}`, description]
    .filter(Boolean)
    .join(' · ');

  if (!person || !type || !startDate || !endDate || !proposedAmount || line.outcome === 'error') return undefined;
  const terms = { targetTypeId: type.id, startDate, endDate, description };
  return { line, personId: person.id, ...terms, ...reader.consentTo(type, proposedAmount) };
}

function failOverlap({ line }: Placed, other: Placed): void {
  if (!line || line.outcome === 'error') return;
  if (other.line) line.fail('overlapsLine', 'startDate', { other: other.line.number });
  else line.fail('overlapsStored', 'startDate', { from: other.startDate, to: other.endDate });
}

/** In order of start, a target overlaps an earlier one exactly when it starts before the furthest end so far. */
function failOverlaps(targets: readonly Placed[]): void {
  const furthest = new Map<string, Placed>();
  for (const target of targets.toSorted((one, other) => one.startDate.localeCompare(other.startDate))) {
    const key = `${target.personId} ${target.targetTypeId}`;
    const earlier = furthest.get(key);
    if (earlier && target.startDate <= earlier.endDate) {
      failOverlap(target, earlier);
      failOverlap(earlier, target);
    }
    if (!earlier || target.endDate > earlier.endDate) furthest.set(key, target);
  }
}

export const targetsImporter: Importer & Undoable = {
  calls: memberTargetsImport,
  visibleTo: 'church.manage',
  columns: { ...TARGET_COLUMNS, optional: ['startDate', 'endDate', ...TARGET_COLUMNS.optional] },
  scope: teamScope,

  async undo({ db }, stored) {
    const replacements = await db
      .selectFrom('memberTargets')
      .select('replacesId')
      .where('teamId', '=', stored.teamId)
      .where('replacesId', 'is not', null)
      .execute();
    const replaced = new Set(replacements.map(({ replacesId }) => replacesId));
    return undoTargets(db, 'memberTargets', stored, ({ id }) => replaced.has(id) && 'importRowsEdited');
  },

  async example(ctx, scope) {
    const type = (await listTypes(ctx, { teamId: scope.team.id })).find(({ isArchived }) => !isArchived);
    const { from, to } = await usualPeriod(ctx, scope.team);
    const terms = { targetType: type?.name ?? '', startDate: from, endDate: to, amount: '0' };
    return (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, ...terms }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'targetType', 'startDate', 'endDate', 'amount', 'description'],

  async plan(ctx, { team }, sheet, culture) {
    const teamId = team.id;
    const findPerson = await loadPeopleLookup(ctx, teamId, () => true);
    const types = await churchSeasonTargets.types(ctx.db, teamId);
    const reader = targetReader(ctx, sheet, { types, withoutTypes: 'noChurchTargetTypes', culture });
    const usual = await usualPeriod(ctx, team);
    const proposed = sheet.openLines().flatMap((line) => readTarget(line, sheet, { findPerson, reader, usual }) ?? []);
    const stored = await ctx.db
      .selectFrom('memberTargets')
      .select(['personId', 'targetTypeId', 'startDate', 'endDate'])
      .where('teamId', '=', teamId)
      .where('status', '!=', TARGET_STATUS.Archived)
      .execute();
    failOverlaps([...stored, ...proposed]);

    const ofPeriod: Remark[] = proposed.some(({ line }) => hasNoPeriod(line))
      ? [{ code: 'usualPeriod', params: { ...usual } }]
      : [];
    return {
      notices: [...reader.notices(), ...ofPeriod],
      async book(ctx, importId) {
        const common = { ...createdBy(ctx), teamId };
        await insertAll(
          ctx.db,
          'memberTargets',
          proposed.map(({ line, ...target }) => ({ ...target, ...common, importId, importLine: line.number })),
        );
        await assertTargetsWithinBound(ctx.db, teamId);
      },
    };
  },
};
