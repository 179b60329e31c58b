import type { Person } from '@ajour/shared-domain/people';
import { fold } from '@ajour/shared-domain/text';

export type Giver = Pick<Person, 'personId' | 'displayName' | 'externalId'>;

const wordsOf = (text: string): string[] =>
  fold(text)
    .split(/[\s-]+/)
    .filter(Boolean);

/** The one with this member number, else those with this full name, else those whose names begin with its words. */
export function peopleMatching(people: readonly Giver[], typed: string): Giver[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const numbered = people.filter(({ externalId }) => externalId === typed.trim());
  if (numbered.length > 0) return numbered;

  const begun = people.filter(({ displayName }) => {
    const names = wordsOf(displayName);
    return words.every((word) => names.some((name) => name.startsWith(word)));
  });
  const whole = begun.filter(({ displayName }) => String(wordsOf(displayName)) === String(words));
  return whole.length > 0 ? whole : begun;
}
