import type { ImportContents } from '@ajour/shared-domain/imports';
import { useFormat } from '@ajour/shared-ui';
import { useT } from './texts';

/** What an import holds now, as one phrase per ledger. */
export function useContentsText(): {
  parts(contents: ImportContents): string[];
  deletion(contents: ImportContents): string;
} {
  const t = useT();
  const { money } = useFormat();
  const parts = ({ booked, waiting }: ImportContents): string[] => [
    ...booked.map(({ clubName, count, amount }) =>
      t('contents.booked', { count, amount: money(amount), name: clubName ?? t('church') }),
    ),
    ...(waiting.count > 0 ? [t('contents.waiting', { count: waiting.count, amount: money(waiting.amount) })] : []),
  ];
  return {
    parts,
    deletion: (contents) =>
      [
        parts(contents).length > 0
          ? t('contents.goes', { parts: parts(contents).join('; ') })
          : t('contents.nothingGoes'),
        contents.sharedLines > 0 ? t('contents.shared', { count: contents.sharedLines }) : '',
        t('contents.stays'),
      ].join(' '),
  };
}
