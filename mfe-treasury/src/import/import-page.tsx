import { useTeam } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { EmptyState, LinkButton, Page, useSearchParam } from '@ajour/shared-ui';
import { DropZone, FileRefusal, refusalOf } from '@ajour/shared-ui/import-wizard';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useT } from '../texts';
import { CompleteBar, useTotals } from './complete-bar';
import { StatementCard } from './statement-card';
import { needsAccount, type Statement, useStatements } from './use-statements';

export function ImportPage(): ReactNode {
  const t = useT();
  const statements = useStatements();
  const [account] = useSearchParam('account');
  const [refusal, setRefusal] = useState<ReturnType<typeof refusalOf>>();
  const open = statements.all.filter(({ isDone }) => !isDone);

  function add(files: readonly File[]): void {
    setRefusal(files.length === 0 ? 'noFile' : files.map(refusalOf).find(Boolean));
    // With several files, each is recognised by itself, since one is usually from Vipps.
    statements.add(
      files.filter((file) => !refusalOf(file)),
      (files.length === 1 && Number(account)) || undefined,
    );
  }
  useHandedFiles(add);

  return (
    <Page
      title={t('import.title')}
      context={useTeam().name}
      description={open.length > 0 ? undefined : t('import.intro')}
    >
      <FileRefusal refusal={refusal} />
      <Completed statements={statements.all.filter(({ isDone }) => isDone)} />
      {open.length > 0 && <CompleteBar statements={statements} />}
      {open
        .toSorted((one, other) => Number(needsAccount(other)) - Number(needsAccount(one)))
        .map((statement) => (
          <StatementCard key={statement.key} statement={statement} statements={statements} />
        ))}
      <DropZone isMultiple onFiles={add} />
    </Page>
  );
}

/** Takes the statement that was dropped on a club's or the church's import page, once. */
function useHandedFiles(onFiles: (files: File[]) => void): void {
  const { state, pathname } = useLocation() as { state: { files?: File[] } | null; pathname: string };
  const navigate = useNavigate();
  const taken = useRef<unknown>(undefined);
  useEffect(() => {
    if (!state?.files || taken.current === state) return;
    taken.current = state;
    onFiles(state.files);
    void navigate(pathname, { replace: true });
  });
}

function Completed({ statements }: { statements: readonly Statement[] }): ReactNode {
  const t = useT();
  const { booked, total, waiting } = useTotals(statements);
  const accountId = statements[0]?.preview?.metadata.account?.id;
  if (!accountId) return null;
  const actions = (
    <>
      {waiting > 0 && <LinkButton to={TREASURY_PATHS.queue} label={t('queue.open')} variant="primary" />}
      <LinkButton
        to={TREASURY_PATHS.account(accountId)}
        label={t('import.toAccount')}
        variant={waiting > 0 ? 'secondary' : 'primary'}
      />
    </>
  );
  return (
    <div role="status">
      <EmptyState
        icon={CircleCheck}
        title={t('import.done', { count: booked, total })}
        text={waiting > 0 ? t('queue.count', { count: waiting }) : undefined}
        action={actions}
      />
    </div>
  );
}
