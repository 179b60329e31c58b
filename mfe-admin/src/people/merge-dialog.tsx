import { useApi, useCall, usePagedSource } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { listTeamMembers, mergeMembers, type Person, previewMerge } from '@ajour/shared-domain/people';
import { notify } from '@ajour/shared-host';
import {
  Button,
  Dialog,
  DialogActions,
  ErrorNotice,
  Loaded,
  Muted,
  Notice,
  uiTexts,
  useProblemText,
} from '@ajour/shared-ui';
import { Form, PersonField } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { ArrowLeftRight, Merge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import { MergeComparison } from './merge-comparison';
import { personPath } from './paths';
import styles from './people.module.css';
import { useAfterRemoval } from './use-after-removal';

type Pair = InputOf<typeof mergeMembers>;

/** Two steps: pick the other record, then see what the merge would do. */
export function MergeDialog({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const t = useT();
  const common = uiTexts.useT();
  const people = usePagedSource(listTeamMembers, {});
  const [pair, setPair] = useState<Pair>();
  return (
    <Dialog title={t('people.merge.title', { who: person.displayName })} isWide={pair !== undefined} onClose={onClose}>
      {pair ? (
        <MergeReview pair={pair} onChange={setPair} onClose={onClose} />
      ) : (
        <Form
          schema={mergeMembers.input}
          initial={{ personId: person.personId }}
          check={({ personId, duplicateId }) =>
            personId === duplicateId ? [{ code: 'mergeSamePerson', field: 'duplicateId' }] : []
          }
          submitLabel={t('people.merge.compare')}
          actions={<Button label={common('cancel')} onPress={onClose} />}
          onSubmit={async (values) => setPair(values)}
        >
          <PersonField
            name="duplicateId"
            label={t('people.merge.other')}
            hint={t('people.merge.hint')}
            source={people}
            autoFocus
          />
        </Form>
      )}
    </Dialog>
  );
}

interface ReviewProps {
  pair: Pair;
  onChange(pair: Pair): void;
  onClose(): void;
}

function MergeReview({ pair, onChange, onClose }: ReviewProps): ReactNode {
  const t = useT();
  const api = useApi();
  const textOf = useProblemText();
  const preview = useCall(previewMerge, pair);
  const afterRemoval = useAfterRemoval(pair.duplicateId);
  const merging = useMutation({
    mutationFn: () => api(mergeMembers, pair),
    onSuccess({ personId, displayName }) {
      notify(t('people.merge.done', { who: displayName }));
      afterRemoval(personPath(personId));
      onClose();
    },
  });

  return (
    <>
      <Loaded query={preview} height={280}>
        {({ conflicts, ...records }) => (
          <>
            <MergeComparison {...records} />
            {conflicts.length === 0 ? (
              <Muted>{t('people.merge.consequence')}</Muted>
            ) : (
              <Notice kind="error">
                <p>{t('people.merge.blocked')}</p>
                <ul className={styles.reasons}>
                  {[...new Set(conflicts.map((problem) => textOf(problem)))].map((text) => (
                    <li key={text}>{text}</li>
                  ))}
                </ul>
              </Notice>
            )}
          </>
        )}
      </Loaded>
      {merging.error && <ErrorNotice error={merging.error} />}
      <DialogActions>
        <Button
          label={t('people.merge.swap')}
          icon={ArrowLeftRight}
          isDisabled={merging.isPending}
          onPress={() => onChange({ personId: pair.duplicateId, duplicateId: pair.personId })}
        />
        <Button
          label={t('people.merge.submit')}
          icon={Merge}
          variant="danger"
          isDisabled={preview.data?.conflicts.length !== 0}
          isPending={merging.isPending}
          onPress={() => merging.mutate()}
        />
      </DialogActions>
    </>
  );
}
