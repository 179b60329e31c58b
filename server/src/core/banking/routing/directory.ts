import { loadAliases } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { keyOf, spellingsOf } from '../words/words';

const MEMBER_COLUMNS = [
  'id',
  'externalId',
  'displayName',
  'firstName',
  'middleName',
  'lastName',
  'birthDate',
  'clubId',
  'spouseId',
] as const;
export type Member = Pick<Row<'people'>, (typeof MEMBER_COLUMNS)[number]>;

/** A full name in a run of words. It has more than one member for namesakes. */
export interface NameHit {
  members: readonly Member[];
  start: number;
  end: number;
}

export const LONGEST_NAME = 7;

function add<Key, Value>(index: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = index.get(key);
  if (!values) index.set(key, [value]);
  else if (values.at(-1) !== value) values.push(value);
}

const numberKey = (number: string): string => number.toLowerCase().replace(/^0+(?=\d)/, '');

/** People by number, name and word, so that reading a line costs the same in a team of any size. */
export class Directory {
  readonly byId = new Map<number, Member>();
  readonly byWord = new Map<string, Member[]>();
  readonly byFirstName = new Map<string, Member[]>();
  private readonly byNumber = new Map<string, Member[]>();
  private readonly byName = new Map<string, Member[]>();
  private readonly children = new Map<number, Member[]>();

  constructor(
    members: readonly Member[],
    guardians: readonly Row<'guardians'>[] = [],
    /** Whose record took over a number in a merge. */
    private readonly heirOf?: (number: string) => number | undefined,
  ) {
    for (const member of members) {
      const { id, externalId, firstName, middleName, lastName } = member;
      this.byId.set(id, member);
      if (externalId) add(this.byNumber, numberKey(externalId), member);
      for (const [first = ''] of spellingsOf(firstName)) add(this.byFirstName, first, member);
      const withMiddle = middleName ? spellingsOf(`${firstName} ${middleName} ${lastName}`) : [];
      for (const words of spellingsOf(`${firstName} ${lastName}`).concat(withMiddle)) {
        add(this.byName, keyOf(words), member);
        for (const word of words) add(this.byWord, word, member);
      }
    }
    for (const { guardianId, childId } of guardians) {
      const child = this.byId.get(childId);
      if (child) add(this.children, guardianId, child);
    }
  }

  /** Leading zeros do not matter. */
  numbered(number: string): readonly Member[] {
    const holders = this.byNumber.get(numberKey(number));
    const heir = holders ? undefined : this.byId.get(this.heirOf?.(number) ?? 0);
    return holders ?? (heir ? [heir] : []);
  }

  /** Those whose full name is these words, in any order. */
  named(words: readonly string[]): readonly Member[] {
    return this.byName.get(keyOf(words)) ?? [];
  }

  childrenOf({ id }: Member): readonly Member[] {
    return this.children.get(id) ?? [];
  }

  /** The person, their spouse and their children. */
  familyOf(member: Member): Member[] {
    const spouse = this.byId.get(member.spouseId ?? 0);
    return [member, ...(spouse ? [spouse] : []), ...this.childrenOf(member)];
  }

  /** The full names among the words. Of two that share words, the longer counts. */
  namesIn(words: readonly string[]): NameHit[] {
    const hits: NameHit[] = [];
    let covered = 0;
    for (let start = 0; start < words.length - 1; start += 1) {
      let end = start;
      while (end - start < LONGEST_NAME && this.byWord.has(words[end] ?? '')) end += 1;
      for (; end > Math.max(start + 1, covered); end -= 1) {
        const members = this.named(words.slice(start, end));
        if (members.length === 0) continue;
        hits.push({ members, start, end });
        covered = end;
      }
    }
    return hits;
  }
}

/** The team's people who are not archived. */
export async function loadDirectory(ctx: Context, teamId: number): Promise<Directory> {
  const people = ctx.db.selectFrom('people').where('teamId', '=', teamId).where('isArchived', '=', 0);
  const members = await people.select(MEMBER_COLUMNS).orderBy('id').execute();
  const guardians = await ctx.db
    .selectFrom('guardians')
    .selectAll()
    .where('guardianId', 'in', people.select('id'))
    .orderBy('childId')
    .execute();
  return new Directory(members, guardians, (await loadAliases(ctx, teamId)).heirOfNumber);
}
