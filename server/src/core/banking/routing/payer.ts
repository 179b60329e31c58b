import { LRUCache } from 'lru-cache';
import { withoutAddress } from '../sources/labels';
import type { LineFacts } from '../sources/source';
import { isAllCapitals, isCapitalised, isMark, readTokens, type Token } from '../words/tokens';
import { isJoiner, isMonth, isParticle, isPaymentWord, isTitle, labelsMessage, saysFor } from '../words/vocabulary';
import { isNumber, payerKey, spellingsOf, wordsOf } from '../words/words';
import { type Directory, LONGEST_NAME, type Member } from './directory';
import { BOTH_NAMES, resembling } from './likeness';

/** Who paid, and what is left of the text for the message. */
export interface Payer {
  /** As the bank writes it. */
  name: string | null;
  /** The same for any order, case and accents of the name. Empty without a name. */
  key: string;
  /** Set where the name fits exactly one person. */
  member: Member | undefined;
  /** Everyone whom the name may mean: namesakes, joint holders, and those with its initial or nearly its spelling. */
  couldBe: readonly Member[];
  hasNamesakes: boolean;
  isJoint: boolean;
  message: string;
  /** False where the name may have taken the message's first words with it. */
  isMessageWhole: boolean;
}

type Written = Pick<LineFacts, 'payer' | 'isPayerStated' | 'text'>;
type Named = Omit<Payer, 'message' | 'isMessageWhole'>;

const NOBODY: Named = { name: null, key: '', member: undefined, couldBe: [], hasNamesakes: false, isJoint: false };
const MOST_MIDDLE_NAMES = 2;
const wordsIn = (tokens: readonly Token[]): string[] => tokens.map(({ word }) => word);

/** Tells a line's payer from its message, and finds the payer among the members. */
export class PayerReader {
  private readonly names = new LRUCache<string, Named>({ max: 30_000, memoMethod: (name) => this.identify(name) });

  private readonly lines = new LRUCache<string, Payer, Written>({
    max: 20_000,
    memoMethod: (_key, _earlier, { context }) => this.tellApart(context),
  });

  constructor(
    private readonly directory: Directory,
    /** The words of the team's clubs and funds, which end a name as any other purpose does. */
    private readonly purposes: ReadonlySet<string> = new Set(),
  ) {}

  read(line: Written): Payer {
    return this.lines.memo(`${(line.isPayerStated && line.payer) || ''}\n${line.text ?? ''}`, { context: line });
  }

  private tellApart({ payer, isPayerStated, text }: Written): Payer {
    const fields = text?.split(' · ') ?? [];
    if (payer && isPayerStated) {
      const named = this.named(payer);
      // Some banks repeat the payer in a field of the text.
      return {
        ...named,
        message: fields.filter((part) => payerKey(part) !== named.key).join(' · '),
        isMessageWhole: true,
      };
    }
    const found = fields.map((part) => this.leadingName(withoutAddress(part)));
    const names = found.flatMap((leading) => (leading ? this.named(leading.name) : []));
    const named = names.find(({ couldBe }) => couldBe.length > 0) ?? names[0];
    if (!named) return { ...NOBODY, message: text ?? '', isMessageWhole: true };
    const at = found.findIndex((leading) => leading?.name === named.name);
    const message = fields
      .map((part, index) => (index === at ? found[at]?.rest : part))
      .filter(Boolean)
      .join(' · ');
    // With a name in two fields, either may be the message.
    const member = names.every(({ key }) => key === named.key) ? named.member : undefined;
    return { ...named, member, message, isMessageWhole: member !== undefined || named.key.split(' ').length === 2 };
  }

  named(name: string): Named {
    return this.names.memo(name);
  }

  /** Whether the word at this place cannot be one more part of the name before it. */
  endsName(tokens: readonly Token[], at: number): boolean {
    const [last, next] = [tokens[at - 1] as Token, tokens[at]];
    if (!next) return true;
    if (this.joinsHolders(tokens, at)) return false;
    if (isParticle(next.word)) return this.endsName(tokens, at + 1);
    if (isMark(next) || isMonth(next.word) || this.isNoName(next)) return true;
    // A bank's capitals end where the payer's own words begin.
    return isAllCapitals(last) ? !isAllCapitals(next) : isCapitalised(last) && !isCapitalised(next);
  }

  private isNoName({ word }: Token): boolean {
    return isNumber(word) || ((isPaymentWord(word) || this.purposes.has(word)) && !this.directory.byWord.has(word));
  }

  private joinsHolders(tokens: readonly Token[], at: number): boolean {
    const [joiner, next] = [tokens[at], tokens[at + 1]];
    if (!joiner || !next || !isJoiner(joiner.word)) return false;
    return (
      isJoiner(next.word) ||
      next.word.length === 1 ||
      this.directory.byFirstName.has(next.word) ||
      (!isMark(joiner) && isCapitalised(next) && !this.isNoName(next))
    );
  }

  private identify(name: string): Named {
    const tokens = readTokens(name);
    const start = Math.max(
      0,
      tokens.findIndex(({ word }) => !isTitle(word)),
    );
    const words = wordsIn(tokens.slice(start)).filter((word) => !':;|()·'.includes(word));
    const exact = this.directory.named(words);
    const isJoint =
      exact.length === 0 &&
      words.some(
        (word, at) =>
          at > 0 &&
          at < words.length - 1 &&
          isJoiner(word) &&
          (word.length > 1 || !name.toLowerCase().includes(`${word}.`)),
      );
    const fitting = exact.length > 0 || isJoint ? exact : this.withMiddleName(words, true);
    const member = fitting.length === 1 ? fitting[0] : undefined;
    const couldBe = fitting.length > 0 ? fitting : resembling(this.directory, words, BOTH_NAMES);
    return { name, key: payerKey(name), member, couldBe, hasNamesakes: fitting.length > 1, isJoint };
  }

  /** Those whose name this is, but for middle names that Ajour lacks: `Anna Marie Lunde`, and perhaps `Lunde Anna Marie`. */
  private withMiddleName(words: readonly string[], maySurnameLead: boolean): readonly Member[] {
    const found = new Set<Member>();
    let isMiddle = false;
    for (let count = 1; count <= MOST_MIDDLE_NAMES && words.length <= LONGEST_NAME; count += 1) {
      for (let at = 0; at + count <= words.length; at += 1) {
        const rest = words.toSpliced(at, count);
        for (const member of this.directory.named(rest)) {
          found.add(member);
          const isFirstNameAt = (end: number): boolean =>
            spellingsOf(member.firstName).some((first) => first.at(-1) === rest[end - 1]);
          const isInPlace = isFirstNameAt(at) && (at < rest.length || maySurnameLead);
          const isInitial = count === 1 && words[at] === wordsOf(member.middleName ?? '')[0]?.[0];
          isMiddle ||= isInPlace && (!member.middleName || isInitial);
        }
      }
    }
    return isMiddle ? [...found] : [];
  }

  /** In a single column of text, the payer is the name that follows the bank's own words. */
  private leadingName(text: string): { name: string; rest: string } | undefined {
    const tokens = readTokens(text).slice(0, 40);
    const start = tokens.findIndex((token, at) => !this.precedesName(token, at, tokens[at + 1]));
    const first = tokens[start];
    if (!first || tokens.slice(0, start).some(({ word }) => saysFor(word) || labelsMessage(word))) return undefined;
    const end = this.endOfMember(tokens, start) ?? this.endOfStranger(tokens, start);
    if (end - start < 2) return undefined;
    const last = tokens[end - 1] as Token;
    return { name: text.slice(first.start, last.end), rest: text.slice(last.end).replace(/^[\s,.:;-]+/, '') };
  }

  private precedesName(token: Token, at: number, next: Token | undefined): boolean {
    if (isMark(token) || isTitle(token.word) || this.isNoName(token)) return true;
    // In `De Anna Berg` the first word means "from", and in `De Berg Anna` it is part of the surname.
    if (isParticle(token.word))
      return at > 0 || this.directory.byFirstName.has(next?.word ?? '') || !this.directory.byWord.has(next?.word ?? '');
    return at > 0 && token.word === 'a' && next !== undefined && this.isNoName(next);
  }

  private endOfMember(tokens: readonly Token[], start: number): number | undefined {
    for (let end = Math.min(tokens.length, start + LONGEST_NAME); end >= start + 2; end -= 1) {
      if (!this.directory.byWord.has(tokens[end - 1]?.word ?? '')) continue;
      const span = tokens.slice(start, end);
      const exact = this.directory.named(wordsIn(span));
      const isPlain = (): boolean =>
        span.every(
          (token) => !isMark(token) && !this.isNoName(token) && (token.word.length === 1 || !isJoiner(token.word)),
        );
      const fitting = exact.length > 0 || !isPlain() ? exact : this.withMiddleName(wordsIn(span), false);
      const family = fitting.flatMap((member) => this.directory.familyOf(member));
      const namesRelative = this.directory.byFirstName
        .get(tokens[end]?.word ?? '')
        ?.some((member) => family.includes(member));
      if (fitting.length > 0 && (namesRelative || this.endsName(tokens, end))) return end;
    }
    return undefined;
  }

  private endOfStranger(tokens: readonly Token[], start: number): number {
    const first = tokens[start] as Token;
    if (!isCapitalised(first) && tokens.some(isCapitalised))
      return this.directory.namesIn(wordsIn(tokens))[0]?.end ?? start;
    const otherNames = this.directory
      .namesIn(wordsIn(tokens))
      .filter((hit) => hit.start >= start + 2 && !isJoiner(tokens[hit.start - 1]?.word ?? ''));
    const limit = otherNames[0]?.start ?? tokens.length;
    let end = start + 1;
    while (end < limit) {
      const isInside =
        this.joinsHolders(tokens, end) || (isParticle(tokens[end]?.word ?? '') && !this.endsName(tokens, end));
      if (!isInside && this.endsName(tokens, end)) break;
      end += isInside ? 2 : 1;
    }
    return Math.min(end, limit);
  }
}
