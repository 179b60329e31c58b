import { acceptClubProposals, addClubTransaction, createClubProposal } from '@ajour/shared-domain/clubs';
import {
  getStandings,
  saveLeague,
  saveLeagueTag,
  saveLeagueTagMembers,
  saveLeagueTeam,
  saveLeagueTeamCriteria,
} from '@ajour/shared-domain/leagues';
import { createClub, createOrganization } from '@ajour/shared-domain/organizations';
import { createMember, listClubMembers } from '@ajour/shared-domain/people';
import { workedExample } from '../../../testing/sample-club';
import type { Api } from '../../../testing/test-server';

export async function addTag(api: Api, name: string, personIds: number[]): Promise<number> {
  const { id } = await api(saveLeagueTag, { name });
  const links = personIds.map((clubMemberId) => ({ leagueTeamTagId: id, clubMemberId }));
  await api(saveLeagueTagMembers, { clubMemberLeagueTeamTagsToAdd: links });
  return id;
}

export async function addLeagueTeam(
  api: Api,
  leagueId: number | null,
  name: string,
  clubIds: number[],
  tagIds: number[] = [],
): Promise<number> {
  const { id: leagueTeamId } = await api(saveLeagueTeam, { name, leagueId });
  const sources = [...clubIds.map((clubId) => ({ clubId })), ...tagIds.map((leagueTeamTagId) => ({ leagueTeamTagId }))];
  await api(saveLeagueTeamCriteria, { leagueTeamCriteriaToAdd: sources.map((one) => ({ leagueTeamId, ...one })) });
  return leagueTeamId;
}

/** A second church, with one club of one member, and a tag of that member. */
export async function otherTeam(global: Api) {
  const church = { churchName: 'Elsewhere', timeZone: 'Europe/Oslo', currency: 'NOK' };
  const { teamId, organizationId } = await global(createOrganization, church);
  const admin = global.inTeam(teamId);
  const { id: clubId } = await admin(createClub, { name: 'Far club' });
  const { personId } = await admin(createMember, { firstName: 'Far', lastName: 'Away', clubId });
  return { admin, teamId, organizationId, clubId, personId, tagId: await addTag(admin, 'Far tag', [personId]) };
}

/** The worked example, a second club whose two members paid 1,000 and 800 of 1,000 each, and an empty league. */
export async function sampleLeague() {
  const example = await workedExample();
  const { admin, otherClubId: clubId, season, targetType } = example;
  const { rows: pair } = await admin(listClubMembers, { clubId });
  for (const [index, amount] of [1000, 800].entries()) {
    const { personId } = pair[index];
    const { id } = await admin(createClubProposal, {
      clubId,
      clubSeasonId: season.id,
      memberId: personId,
      clubTargetTypeId: targetType.id,
      totalProposedAmount: 1000,
    });
    await admin(acceptClubProposals, { proposalIds: [id], note: 'Signed form' });
    await admin(addClubTransaction, { clubId, userId: personId, transactionDate: '2025-05-02', amount });
  }

  const league = await admin(saveLeague, { name: 'Cup' });
  const query = { leagueId: league.id, clubSeasonId: season.id };
  return {
    ...example,
    league,
    query,
    pair: pair.map(({ personId }) => personId),
    /** The standings as `[name, score, rank]`. */
    table: async (api: Api, more = {}) =>
      (await api(getStandings, { ...query, ...more })).rows.map(({ name, score, rank }) => [name, score, rank]),
  };
}
