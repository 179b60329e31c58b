import type { ReactNode } from 'react';

/** A web address, without the punctuation of the sentence around it. */
const ADDRESS = /\b((?:https?:\/\/|www\.)[^\s<>"]*[^\s<>"'.,;:!?)\]»”’])/gi;

/** Plain text whose web addresses can be tapped. Each link shows where it leads. */
export function LinkedText({ text }: { text: string }): ReactNode {
  let end = 0;
  return text.split(ADDRESS).map((part, index) => {
    end += part.length;
    if (index % 2 === 0) return part;
    return (
      <a key={end} href={/^www/i.test(part) ? `https://${part}` : part} target="_blank" rel="noreferrer">
        {part}
      </a>
    );
  });
}
