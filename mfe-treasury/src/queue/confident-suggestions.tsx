import { useAction } from '@ajour/shared-auth';
import { bookBankLines, type OpenLine, type ProposedBooking } from '@ajour/shared-domain/banking';
import { notify } from '@ajour/shared-host';
import { Button, Muted, Notice, useDialog, useFormat } from '@ajour/shared-ui';
import { Checkbox, CheckboxField, FormDialog } from '@ajour/shared-ui/forms';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { LineWords } from '../lines/line-words';
import { useT } from '../texts';
import { useProposalText } from './offers';
import styles from './queue.module.css';

interface Confident {
  line: OpenLine;
  proposal: ProposedBooking;
}

/** Offers to book, in one go, the lines that have only one likely reading. */
export function ConfidentSuggestions({ lines }: { lines: readonly OpenLine[] }): ReactNode {
  const t = useT();
  const reviewing = useDialog<Confident[]>();
  const confident = lines.flatMap((line) =>
    line.suggestions.filter(({ isConfident }) => isConfident).map((proposal) => ({ line, proposal })),
  );
  return (
    <>
      {confident.length > 1 && (
        <Notice
          action={
            <Button
              label={t('confident.review')}
              icon={CheckCheck}
              variant="primary"
              onPress={() => reviewing.open(confident)}
            />
          }
        >
          {t('confident.count', { count: confident.length })}
        </Notice>
      )}
      {reviewing.subject && <Review all={reviewing.subject} onClose={reviewing.close} />}
    </>
  );
}

const schema = z.object({ remember: z.boolean() });

function Review({ all, onClose }: { all: readonly Confident[]; onClose(): void }): ReactNode {
  const t = useT();
  const { amount } = useFormat();
  const textOf = useProposalText();
  const book = useAction(bookBankLines);
  const [passedOver, setPassedOver] = useState<readonly number[]>([]);
  const chosen = all.filter(({ line }) => !passedOver.includes(line.id));

  async function accept({ remember }: z.input<typeof schema>): Promise<void> {
    if (chosen.length === 0) return;
    await book({
      remember,
      lines: chosen.map(({ line: { id, version }, proposal: { shares } }) => ({ id, version, shares })),
    });
    notify(t('confident.done', { count: chosen.length }));
  }

  return (
    <FormDialog
      isWide
      title={t('confident.title')}
      schema={schema}
      initial={{ remember: true }}
      submitLabel={t('confident.accept', { count: chosen.length })}
      onSubmit={accept}
      onClose={onClose}
    >
      <ul className={styles.confident}>
        {all.map(({ line, proposal }) => {
          const { title, details } = textOf(proposal);
          return (
            <li key={line.id}>
              <div>
                <Checkbox
                  label={title}
                  value={!passedOver.includes(line.id)}
                  onChange={(isOn) =>
                    setPassedOver(isOn ? passedOver.filter((id) => id !== line.id) : [...passedOver, line.id])
                  }
                />
                <Muted>{details.join(' · ')}</Muted>
              </div>
              <LineWords line={line} />
              <span className={styles.amount}>{amount(line.rest)}</span>
            </li>
          );
        })}
      </ul>
      <CheckboxField name="remember" label={t('booking.remember')} hint={t('booking.rememberHint')} />
    </FormDialog>
  );
}
