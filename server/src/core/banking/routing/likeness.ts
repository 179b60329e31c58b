import { isJoiner, isParticle } from '../words/vocabulary';
import { isNumber, spellingsOf } from '../words/words';
import type { Directory, Member } from './directory';

/** A word that more people than this share says too little on its own. */
const MOST_SHARING = 300;
const WORDS_USED = 12;

/** From this score on, both the first name and the surname are there, in some form. */
export const BOTH_NAMES = 5;

/** The same but for one letter that is added, dropped or changed, or cut short as banks do. */
function isNear(written: string, name: string): boolean {
  if (written.length < 4 || name.length < 4) return written === name;
  if (name.startsWith(written)) return true;
  let same = 0;
  while (same < written.length && written[same] === name[same]) same += 1;
  const [rest, nameRest] = [written.slice(same + 1), name.slice(same + 1)];
  return rest === nameRest || rest === name.slice(same) || nameRest === written.slice(same);
}

/** From 0 to 7. */
function likeness({ firstName, lastName }: Member, words: readonly string[]): number {
  const scoreOf = (name: string, takesInitial: boolean): number => {
    const parts = spellingsOf(name)
      .flat()
      .filter((part) => !isParticle(part));
    if (parts.some((part) => words.includes(part))) return 3;
    if (parts.some((part) => words.some((word) => isNear(word, part)))) return 2;
    return takesInitial && words.includes(parts[0]?.[0] ?? '') ? 1 : 0;
  };
  const surname = scoreOf(lastName, false);
  return scoreOf(firstName, surname > 0) + (surname && surname + 1);
}

/** The members whose name is like the words by at least this score, the most alike first. */
export function resembling(directory: Directory, written: readonly string[], least: number): Member[] {
  const words = written
    .filter((word) => !isNumber(word) && !isJoiner(word.length > 1 ? word : ''))
    .slice(0, WORDS_USED);
  const sharing = words.map((word) => directory.byWord.get(word) ?? []).filter(({ length }) => length <= MOST_SHARING);
  return [...new Set(sharing.flat())]
    .map((member) => ({ member, score: likeness(member, words) }))
    .filter(({ score }) => score >= least)
    .sort((one, other) => other.score - one.score)
    .map(({ member }) => member);
}
