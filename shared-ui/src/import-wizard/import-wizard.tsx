import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import type { ImportPreview } from '@ajour/shared-domain/imports';
import {
  Button,
  EmptyState,
  ErrorNotice,
  Inline,
  Muted,
  Notice,
  Spinner,
  Stack,
  saveFile,
  useFormat,
  useLocale,
} from '@ajour/shared-ui';
import { Checkbox, UnsavedChangesGuard } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { Check, CircleCheck, Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { DropZone } from './drop-zone';
import { FilePreview } from './file-preview';
import { FileRefusal } from './file-refusal';
import { useT } from './texts';
import { type ImportFlow, type ImportTarget, useImport } from './use-import';
import styles from './wizard.module.css';

const TARGET_IMPORTS = ['ClubTargetProposals', 'MemberTargets'];

interface Props extends ImportTarget {
  /** Which columns the file needs, in a sentence. */
  help: string;
  /** Where to go once the import is complete. */
  next?: ReactNode;
  /** Whether the user has the treasury, where a bank statement is imported into its account. */
  hasTreasury?: boolean;
  /** What this type of import shows above the file's lines. */
  renderResult?(preview: ImportPreview, flow: Pick<ImportFlow, 'options' | 'adjust'>): ReactNode;
}

/** Upload, preview, Complete. Another type, team or club starts afresh, and another season checks the file again. */
export function ImportWizard(props: Props): ReactNode {
  const { clubSeasonId: _, ...place } = props.destination;
  return <Steps key={JSON.stringify([props.calls.type, place])} {...props} />;
}

function Steps({ help, next, hasTreasury, renderResult, ...target }: Props): ReactNode {
  const t = useT();
  const flow = useImport(target);
  if (hasTreasury && flow.preview?.metadata.statement)
    return <Navigate to={TREASURY_PATHS.import} state={{ files: [flow.file] }} />;
  if (flow.result?.isCompleted) {
    const waiting = flow.preview?.summary.unmatched ?? 0;
    const actions = (
      <>
        {next}
        <Button label={t('importAnother')} onPress={flow.reset} />
      </>
    );
    return (
      <div role="status">
        <EmptyState
          icon={CircleCheck}
          title={t('completed', { count: flow.result.importedItems })}
          text={waiting > 0 ? t('statement.waiting', { count: waiting }) : undefined}
          action={actions}
        />
      </div>
    );
  }
  return flow.file ? (
    <Review target={target} flow={flow} renderResult={renderResult} />
  ) : (
    <Upload target={target} flow={flow} help={help} />
  );
}

function Upload({
  target: { api, calls, destination },
  flow,
  help,
}: {
  target: ImportTarget;
  flow: ImportFlow;
  help: string;
}): ReactNode {
  const t = useT();
  const culture = useLocale();
  const example = useMutation({
    mutationFn: () => api(calls.example, { ...destination, culture }),
    onSuccess: saveFile,
  });
  return (
    <Stack>
      <FileRefusal refusal={flow.refusal} />
      <DropZone onFiles={([file]) => flow.choose(file)} />
      <Inline apart>
        <Muted>{help}</Muted>
        <Button label={t('example')} icon={Download} isPending={example.isPending} onPress={() => example.mutate()} />
      </Inline>
      {example.error && <ErrorNotice error={example.error} />}
    </Stack>
  );
}

function Review({
  target,
  flow,
  renderResult,
}: {
  target: ImportTarget;
  flow: ImportFlow;
  renderResult: Props['renderResult'];
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const { preview, options, adjust } = flow;

  const hasAmounts = preview?.metadata.statement ?? preview?.metadata.fields.some(({ field }) => field === 'amount');
  const verdict =
    preview?.isValid &&
    t(hasAmounts ? 'readyWithTotal' : 'ready', {
      count: preview.summary.import,
      total: format.money(preview.summary.totalAmount),
    });

  return (
    <Stack>
      <div className={styles.file}>
        {flow.isVerifying ? <Spinner /> : <FileText size={20} aria-hidden />}
        <div role="status">
          <strong>{flow.file?.name}</strong>
          <Muted>{flow.isVerifying ? t('validating') : verdict || t('nothingBooked')}</Muted>
        </div>
        <Inline>
          <Button label={t('chooseAnother')} isDisabled={flow.isCompleting} onPress={flow.reset} />
          {preview?.isValid && (
            <Button
              label={t('complete')}
              icon={Check}
              variant="primary"
              isDisabled={flow.isVerifying}
              isPending={flow.isCompleting}
              onPress={flow.complete}
            />
          )}
        </Inline>
      </div>
      {Boolean(flow.error) && (
        <ErrorNotice error={flow.error} action={<Button label={t('checkAgain')} onPress={() => adjust({})} />} />
      )}
      {TARGET_IMPORTS.includes(target.calls.type) && (
        <Checkbox
          label={t('isAccepted')}
          value={options.isAccepted}
          onChange={(isAccepted) => adjust({ isAccepted })}
        />
      )}
      {preview?.notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {preview && (
        <FilePreview
          {...target}
          preview={preview}
          errors={flow.result?.errors.map(({ text }) => text)}
          options={options}
          onChange={adjust}
        >
          {renderResult?.(preview, flow)}
        </FilePreview>
      )}
      {(options.cells || options.apart) && <UnsavedChangesGuard survives="clubSeasonId" />}
    </Stack>
  );
}
