import { useApi, useCall } from '@ajour/shared-auth';
import { getStatementPdf, getStatementProgress, type StatementSelection } from '@ajour/shared-domain/church';
import { notifyError } from '@ajour/shared-host';
import { Button, Muted, ProgressBar, saveFile, useLocale } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

const POLL_MS = 500;

type Selection = StatementSelection & { onlyPaper?: boolean };

interface Making {
  start(selection: Selection): void;
  /** Set while a file is being made. */
  progressKey: string | undefined;
}

export function usePdfMaking(): Making {
  const api = useApi();
  const culture = useLocale();
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (input: Selection & { progressKey: string }) =>
      api(getStatementPdf, { ...input, culture }).then(saveFile),
    onError: notifyError,
  });
  return {
    start: (selection) => mutate({ ...selection, progressKey: crypto.randomUUID() }),
    progressKey: isPending ? variables.progressKey : undefined,
  };
}

export function PdfButton({
  label,
  selection,
  making,
  isDisabled,
}: {
  label: string;
  selection: Selection;
  making: Making;
  isDisabled?: boolean;
}): ReactNode {
  return (
    <Button
      label={label}
      icon={FileDown}
      isDisabled={isDisabled}
      isPending={making.progressKey !== undefined}
      onPress={() => making.start(selection)}
    />
  );
}

/** A few statements are made before a bar could be read, and have only the button's spinner. */
export function PdfProgress({ making: { progressKey } }: { making: Making }): ReactNode {
  const t = useT();
  const { data } = useCall(getStatementProgress, progressKey ? { progressKey } : undefined, {
    refetchInterval: POLL_MS,
  });
  if (!data?.total) return null;
  return (
    <div>
      <Muted>{t('making', data)}</Muted>
      <ProgressBar label={t('pdf')} value={Math.floor((100 * data.done) / data.total)} />
    </div>
  );
}
