import { memberTargetsImport, rangePeriod } from '@ajour/shared-domain/church';
import { contains, presetPeriod } from '@ajour/shared-domain/dates';
import { isWithinLongestSeason, LONGEST_YEARS, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { nameKey } from '@ajour/shared-domain/text';
import {
  exampleMembers,
  type Importer,
  type Line,
  loadPeopleLookup,
  type PeopleLookup,
  type Sheet,
  teamScope,
  type Undoable,
  undoTargets,
} from '#core/imports';
import { insertAll, type Row } from '#platform/database';
import { createdBy } from '../created';
import { listSeasons } from '../local-seasons';
import { assertTargetsWithinBound } from './target-bound';
import { listTypes } from './target-types';

type Stored = Row<'memberTargets'>;
/** A stored target, or one that a line of the file proposes. */
type Placed = Pick<Stored, 'personId' | 'targetTypeId' | 'startDate' | 'endDate'> & { line?: Line };
type Proposed = Required<Placed> & Pick<Stored, 'proposedAmount' | 'description'>;

function readTarget(
  line: Line,
  sheet: Sheet,
  findPerson: PeopleLookup,
  types: readonly Pick<Row<'targetTypes'>, 'id' | 'name' | 'nameKey' | 'isArchived'>[],
): Proposed | undefined {
  const proposedAmount = sheet.amount(line);
  if (proposedAmount === 0) {
    findPerson.nameOnly(line);
    return undefined;
  }
  if (proposedAmount && proposedAmount < 0) line.fail('negativeTarget', 'amount');
  const person = findPerson(line);
  const type = types.find((candidate) => candidate.nameKey === nameKey(line.text('targetType')));
  const choices = types.map(({ name }) => name).join(', ');
  if (!type) line.fail(choices ? 'unknownTargetType' : 'noChurchTargetTypes', 'targetType', { choices });
  const [startDate, endDate] = [sheet.date(line, 'startDate'), sheet.date(line, 'endDate')];
  if (startDate && endDate && endDate < startDate) line.fail('endBeforeStart', 'endDate');
  if (startDate && endDate && !isWithinLongestSeason({ from: startDate, to: endDate }))
    line.fail('targetTooLong', 'endDate', { years: LONGEST_YEARS });
  const description = line.limitedText('description');
  line.description = [type?.name, endDate && `${startDate ?? ''} – ${endDate}`, description]
    .filter(Boolean)
    .join(' · ');

  if (!person || !type || !startDate || !endDate || !proposedAmount || line.outcome === 'error') return undefined;
  return { line, personId: person.id, targetTypeId: type.id, startDate, endDate, proposedAmount, description };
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
  columns: {
    required: [['externalId', 'personId'], ['targetType'], ['startDate'], ['endDate'], ['amount']],
    optional: ['name', 'description', 'currency'],
  },
  scope: teamScope,
  undo: ({ db }, { id }) => undoTargets(db, 'memberTargets', id),

  async example(ctx, scope) {
    const { id: teamId, today } = scope.team;
    const type = (await listTypes(ctx, { teamId })).find(({ isArchived }) => !isArchived);
    const { from, to } =
      (await listSeasons(ctx, { teamId })).map(rangePeriod).find((season) => contains(season, today)) ??
      presetPeriod('thisYear', today);
    const terms = { targetType: type?.name ?? '', startDate: from, endDate: to, amount: '0' };
    return (await exampleMembers(ctx.db, scope)).map((member) => ({ ...member, ...terms }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'targetType', 'startDate', 'endDate', 'amount', 'description'],

  async plan(ctx, { team: { id: teamId } }, sheet) {
    const findPerson = await loadPeopleLookup(ctx, teamId);
    const types = (await listTypes(ctx, { teamId })).filter(({ isArchived }) => !isArchived);
    const proposed = sheet.openLines().flatMap((line) => readTarget(line, sheet, findPerson, types) ?? []);
    const stored = await ctx.db
      .selectFrom('memberTargets')
      .select(['personId', 'targetTypeId', 'startDate', 'endDate'])
      .where('teamId', '=', teamId)
      .execute();
    failOverlaps([...stored, ...proposed]);

    const common = { ...createdBy(ctx), teamId, status: TARGET_STATUS.Pending };
    return {
      async book(importId) {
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
