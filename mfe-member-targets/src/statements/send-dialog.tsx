import { useAction, useCall } from '@ajour/shared-auth';
import type { OutputOf } from '@ajour/shared-domain/api';
import { previewStatementMailing, type StatementSelection, sendStatements } from '@ajour/shared-domain/church';
import { PersonLink, PersonLinks } from '@ajour/shared-host';
import {
  Button,
  Dialog,
  DialogActions,
  ErrorNotice,
  Facts,
  Inline,
  Loaded,
  Muted,
  Notice,
  Stack,
  useFormat,
} from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PdfButton, PdfProgress, usePdfMaking } from './pdf-button';
import styles from './statements.module.css';
import { useT } from './texts';

type Mailing = OutputOf<typeof previewStatementMailing>;

export function SendDialog({ selection, onClose }: { selection: StatementSelection; onClose(): void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [again, setAgain] = useState(false);
  const [withNegative, setWithNegative] = useState(false);
  const preview = useCall(previewStatementMailing, { ...selection, again }, { keepPrevious: true });
  const send = useAction(sendStatements);
  const sending = useMutation({
    mutationFn: () => send({ ...selection, again, negatives: withNegative ? 'send' : 'skip' }),
  });

  const beforeSending = ({ byMail, inInbox, alreadySent, negative }: Mailing): ReactNode => (
    <>
      <Muted>{t('send.intro', { from: format.date(selection.fromDate), to: format.date(selection.toDate) })}</Muted>
      {selection.search && <Notice>{t('send.searched', { search: selection.search })}</Notice>}
      <Facts
        facts={[
          [t('send.byMail'), format.number(byMail)],
          [t('send.inInbox'), format.number(inInbox)],
        ]}
      />
      {alreadySent > 0 && (
        <Checkbox label={t('send.again', { givers: alreadySent })} value={again} onChange={setAgain} />
      )}
      {negative.length > 0 && (
        <>
          <Notice kind="warning">
            <PersonLinks
              people={negative.map(({ personId, name, total }) => ({
                personId,
                displayName: `${name} (${format.money(total)})`,
              }))}
              within={(names) => t('send.negative', { names })}
            />
          </Notice>
          <Checkbox label={t('send.withNegative')} value={withNegative} onChange={setWithNegative} />
        </>
      )}
    </>
  );

  return (
    <Dialog title={t('send.title')} onClose={onClose}>
      <Loaded query={preview} height={240}>
        {(mailing) => {
          const due = mailing.due - (withNegative ? 0 : mailing.negative.length);
          return (
            <Stack>
              {sending.data ? (
                <Notice kind="success">{t('send.done', { givers: sending.data.sent })}</Notice>
              ) : (
                beforeSending(mailing)
              )}
              <PaperList paper={mailing.paper} selection={selection} />
              {sending.error && <ErrorNotice error={sending.error} />}
              <DialogActions>
                <Button label={t(sending.data ? 'send.finish' : 'send.cancel')} onPress={onClose} />
                {!sending.data && (
                  <Button
                    label={t('send.action', { givers: due })}
                    icon={Send}
                    variant="primary"
                    isDisabled={due === 0}
                    isPending={sending.isPending}
                    onPress={() => sending.mutate()}
                  />
                )}
              </DialogActions>
            </Stack>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function PaperList({ paper, selection }: Pick<Mailing, 'paper'> & { selection: StatementSelection }): ReactNode {
  const t = useT();
  const making = usePdfMaking();
  if (paper.length === 0) return <Muted>{t('send.noPaper')}</Muted>;
  return (
    <Stack gap="tight">
      <Inline apart>
        <strong>{t('send.paper', { givers: paper.length })}</strong>
        <PdfButton label={t('send.printThese')} selection={{ ...selection, onlyPaper: true }} making={making} />
      </Inline>
      <PdfProgress making={making} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reached by keyboard. */}
      <ul className={styles.list} tabIndex={0} aria-label={t('send.paper', { givers: paper.length })}>
        {paper.map(({ personId, name, address }) => (
          <li key={personId}>
            <PersonLink personId={personId}>{name}</PersonLink> · {address || t('send.noAddress')}
          </li>
        ))}
      </ul>
    </Stack>
  );
}
