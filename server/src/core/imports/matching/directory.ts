import type { Expression, SqlBool } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Aliases } from '#core/directory';
import type { Db, Row } from '#platform/database';
import { isFiller, isParticle } from './vocabulary';
import { isBreak, isNumber, keyOf, spellingsOf, tokensOf } from './words';

const MEMBER_COLUMNS = [
  'id',
  'externalId',
  'displayName',
  'firstName',
  'middleName',
  'lastName',
  'clubId',
  'spouseId',
] as const;
export type Member = Pick<Row<'people'>, (typeof MEMBER_COLUMNS)[number]>;

export interface NameHit {
  /** More than one for namesakes. */
  members: readonly Member[];
  /** False where the name may be part of a longer one, or comes after someone else's. */
  standsAlone: boolean;
}

const LONGEST_NAME = 7;
/** A bank's capitals end where the payer's own words begin, as in `ANNA LUNDE Sommerfest`. A number there closes the name. */
const END_OF_CAPITALS = /\p{Lu}{2} \p{Lu}{2,30}(?= \p{Lu}?\p{Ll}{4})/gu;

function add<Key, Value>(index: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = index.get(key);
  if (!values) index.set(key, [value]);
  else if (values.at(-1) !== value) values.push(value);
}

/** People by number, name and word, so that matching a row costs the same in a team of any size. */
export class Directory {
  readonly byId = new Map<number, Member>();
  readonly byWord = new Map<string, Member[]>();
  private readonly byNumber = new Map<string, Member[]>();
  private readonly byName = new Map<string, Member[]>();
  private readonly seen = new LRUCache<string, NameHit[]>({ max: 30_000, memoMethod: (text) => this.search(text) });
  private readonly wards = new Map<number, Member[]>();

  constructor(
    members: readonly Member[],
    guardians: readonly Row<'guardians'>[] = [],
    /** Whose record took over a number in a merge. */
    private readonly heirOf?: (number: string) => number | undefined,
  ) {
    for (const member of members) {
      const { id, externalId, firstName, middleName, lastName } = member;
      this.byId.set(id, member);
      if (externalId) add(this.byNumber, externalId.toLowerCase(), member);
      const withMiddle = middleName ? spellingsOf(`${firstName} ${middleName} ${lastName}`) : [];
      for (const words of spellingsOf(`${firstName} ${lastName}`).concat(withMiddle)) {
        add(this.byName, keyOf(words), member);
        for (const word of words) add(this.byWord, word, member);
      }
    }
    for (const { guardianId, childId } of guardians) {
      const child = this.byId.get(childId);
      if (child) add(this.wards, guardianId, child);
    }
  }

  numbered(number: string): readonly Member[] {
    const holders = this.byNumber.get(number.toLowerCase());
    const heir = holders ? undefined : this.byId.get(this.heirOf?.(number) ?? 0);
    return holders ?? (heir ? [heir] : []);
  }

  wardsOf({ id }: Member): readonly Member[] {
    return this.wards.get(id) ?? [];
  }

  /** The full names in a text, in any order of their words. Of two that share words, the longer counts. */
  namesIn(text: string): readonly NameHit[] {
    return this.seen.memo(text);
  }

  private search(text: string): NameHit[] {
    const tokens = tokensOf(text.replace(END_OF_CAPITALS, '$& 0'));
    const hits: NameHit[] = [];
    let covered = 0;
    for (let start = 0; start < tokens.length - 1; start += 1) {
      let end = start;
      while (end - start < LONGEST_NAME && this.byWord.has(tokens[end] ?? '')) end += 1;
      for (; end > Math.max(start + 1, covered); end -= 1) {
        const members = this.byName.get(keyOf(tokens.slice(start, end)));
        if (!members) continue;
        hits.push({ members, standsAlone: this.opens(tokens, start, members) && this.closes(tokens, end) });
        covered = end;
      }
    }
    return hits;
  }

  private isNoName(token: string | undefined): boolean {
    return token !== undefined && (isNumber(token) || (isFiller(token) && !this.byWord.has(token)));
  }

  /** Whether only the bank's own words stand before it in its field. */
  private opens(tokens: readonly string[], start: number, [member]: readonly Member[]): boolean {
    if (start === 0) return true;
    const before = tokens.slice(tokens.findLastIndex((token, index) => index < start && isBreak(token)) + 1, start);
    // In `De Anna Berg` the first word means "from", and in `De Berg Anna` it is part of the surname.
    const isFirstName = (): boolean => tokensOf(member?.firstName ?? '')[0] === tokens[start];
    return before.every(
      (token, index) =>
        this.isNoName(token) || (isParticle(token) && (index > 0 || isFirstName())) || (index > 0 && token === 'a'),
    );
  }

  private closes(tokens: readonly string[], end: number): boolean {
    const next = tokens[end];
    if (next === undefined || isBreak(next)) return true;
    return this.isNoName(isParticle(next) ? tokens[end + 1] : next);
  }
}

/** The team's people who are not archived, or those of them that pass the test, with their children. */
export async function loadDirectory(
  db: Db,
  teamId: number,
  { only, aliases }: { only?: Expression<SqlBool>; aliases?: Aliases },
): Promise<Directory> {
  const people = db
    .selectFrom('people')
    .where('teamId', '=', teamId)
    .where('isArchived', '=', 0)
    .$call((query) => (only ? query.where(only) : query));
  const members = await people.select(MEMBER_COLUMNS).orderBy('id').execute();
  const guardians = await db
    .selectFrom('guardians')
    .selectAll()
    .where('guardianId', 'in', people.select('id'))
    .orderBy('childId')
    .execute();
  return new Directory(members, guardians, aliases?.heirOfNumber);
}
