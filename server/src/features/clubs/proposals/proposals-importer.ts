import { clubProposalsImport } from '@ajour/shared-domain/imports';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { toAmount } from '@ajour/shared-domain/money';
import type { Insertable } from 'kysely';
import { clubsOf } from '#core/directory';
import {
  exampleMembers,
  type Importer,
  loadPeopleLookup,
  type Scope,
  TARGET_COLUMNS,
  targetReader,
  teamScope,
  type Undoable,
  undoTargets,
} from '#core/imports';
import type { Context } from '#platform/calls';
import { insertAll, type Tables } from '#platform/database';
import { invalid } from '#platform/refusals';
import { clubScope } from '../club-scope';
import { allSeasons, assertNotArchived, seasonOn, seasons } from '../seasons/seasons';
import { loadTargetLocks } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { clubSeasonTargets, proposalsIn } from './season-targets';
import { usableTargetTypes } from './target-types';

interface Place {
  teamId: number;
  /** Without one, the import is for all the team's clubs. */
  clubId?: number | null | undefined;
  clubSeasonId: number;
}

interface OpenClub {
  name: string;
  lockOf: Awaited<ReturnType<typeof loadTargetLocks>>;
}

async function loadClubs(ctx: Context, { teamId, clubId, clubSeasonId }: Place): Promise<Map<number | null, OpenClub>> {
  const loaded = new Map<number | null, OpenClub>();
  for (const { id, name } of await clubsOf(ctx, { teamId }))
    if (id === (clubId ?? id))
      loaded.set(id, { name, lockOf: await loadTargetLocks(ctx.db, { clubId: id, clubSeasonId }) });
  return loaded;
}

export const proposalsImporter: Importer<Scope & { clubSeasonId: number }> & Undoable = {
  calls: clubProposalsImport,
  visibleTo: 'clubs.manage',
  columns: TARGET_COLUMNS,

  async scope(ctx, destination) {
    const scope = await (destination.clubId === undefined ? teamScope : clubScope)(ctx, destination);
    const season = destination.clubSeasonId
      ? await seasons.get(ctx, destination.clubSeasonId, 'clubSeasonId')
      : seasonOn(scope.team.today, await allSeasons(ctx.db));
    if (!season) throw invalid({ code: 'required', field: 'clubSeasonId' });
    assertNotArchived(season);
    return { ...scope, clubSeasonId: season.id };
  },

  async example(ctx, scope) {
    const [type] = await usableTargetTypes(ctx.db, scope.team.id);
    const members = await exampleMembers(ctx.db, scope, ({ clubId }) => clubId !== null);
    return members.map((member) => ({ ...member, targetType: type?.name ?? '', amount: '0' }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'targetType', 'amount', 'description'],

  async undo(ctx, stored) {
    const place = { ...stored, clubSeasonId: stored.clubSeasonId ?? 0 };
    const [clubs, proposals] = [await loadClubs(ctx, place), await proposalsIn(ctx.db, place)];
    const clubIds = new Map(proposals.map(({ id, clubId }) => [id, clubId]));
    const replaced = new Set(proposals.map(({ replacesId }) => replacesId));
    return undoTargets(ctx.db, 'clubProposals', stored, ({ id, personId }) =>
      clubs.get(clubIds.get(id) ?? null)?.lockOf(personId)
        ? 'importRowsLocked'
        : replaced.has(id) && 'importRowsEdited',
    );
  },

  async plan(ctx, { team, clubId, clubSeasonId }, sheet, culture) {
    const place = { teamId: team.id, clubId, clubSeasonId };
    const clubs = await loadClubs(ctx, place);
    const findPerson = await loadPeopleLookup(ctx, team.id, (person) => clubs.has(person.clubId));
    const types = await clubSeasonTargets.types(ctx.db, team.id);
    const reader = targetReader(ctx, sheet, { types, withoutTypes: 'noTargetTypes', culture });
    const storedAmounts = new Map(
      (await proposalsIn(ctx.db, place))
        .filter(({ status }) => status !== TARGET_STATUS.Archived)
        .map((row) => [`${row.clubId} ${row.personId} ${row.typeId}`, row.proposedAmount]),
    );
    const firstLines = new Map<string, number>();
    const toBook: Insertable<Tables['clubProposals']>[] = [];

    for (const line of sheet.openLines()) {
      const proposedAmount = sheet.amount(line);
      if (proposedAmount === 0) {
        findPerson.nameOnly(line);
        continue;
      }
      if (proposedAmount !== undefined && proposedAmount < 0) line.fail('negativeTarget', 'amount');
      const person = findPerson(line);
      const club = person && clubs.get(person.clubId);
      if (person && !club) line.fail(clubId ? 'notInClub' : 'inNoClub', 'externalId', { name: person.displayName });
      const type = reader.typeOf(line);
      const description = line.limitedText('description');
      line.description = [!clubId && club?.name, type?.name, description].filter(Boolean).join(' · ');
      if (!person?.clubId || !club || !type || !proposedAmount || line.outcome === 'error') continue;

      const key = `${person.clubId} ${person.id} ${type.id}`;
      const [storedAmount, firstLine] = [storedAmounts.get(key), firstLines.get(key)];
      const lock = club.lockOf(person.id);
      if (storedAmount === proposedAmount) line.leaveUnbooked('duplicate', 'sameProposal');
      else if (lock) line.fail(lock.code, undefined, lock.params);
      else if (storedAmount !== undefined) line.fail('otherProposal', 'amount', { amount: toAmount(storedAmount) });
      else if (firstLine) line.fail('proposalTwice', 'targetType', { other: firstLine });
      else {
        firstLines.set(key, line.number);
        const whose = { ...place, clubId: person.clubId, personId: person.id, clubTargetTypeId: type.id };
        toBook.push({ ...whose, ...reader.consentTo(type, proposedAmount), description, importLine: line.number });
      }
    }
    return {
      notices: reader.notices(),
      async book(ctx, importId) {
        await insertAll(
          ctx.db,
          'clubProposals',
          toBook.map((proposal) => ({ ...proposal, importId })),
        );
        for (const id of new Set(toBook.map((proposal) => proposal.clubId)))
          await assertProposalsWithinBound(ctx.db, { clubId: id, clubSeasonId });
      },
    };
  },
};
