import { useApi, useCall } from '@ajour/shared-auth';
import { bankStatementImport, listBankAccounts } from '@ajour/shared-domain/banking';
import type { ImportPreview } from '@ajour/shared-domain/imports';
import { PersonLink } from '@ajour/shared-host';
import { Button, Card, ErrorNotice, Inline, Muted, Notice, Select, Spinner, useDialog } from '@ajour/shared-ui';
import { FilePreview } from '@ajour/shared-ui/import-wizard';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountForm } from '../accounts/account-form';
import { useKeeps } from '../accounts/use-keeps';
import { useT } from '../texts';
import styles from './statement-card.module.css';
import type { Statement, Statements } from './use-statements';

const ABOUT_ACCOUNT = ['accountNeeded', 'accountsNeeded', 'ofOtherAccount', 'reportOfVipps'];

export function StatementCard({ statement, statements }: { statement: Statement; statements: Statements }): ReactNode {
  const t = useT();
  const api = useApi();
  const { file, preview, options, error, isVerifying } = statement;
  const accountFault = preview?.importValidationErrors.find(({ code }) => ABOUT_ACCOUNT.includes(code));
  const action = (
    <Inline>
      {isVerifying && <Spinner />}
      <Button
        label={t('import.remove', { name: file.name })}
        icon={X}
        iconOnly="always"
        variant="quiet"
        isDisabled={statements.isCompleting}
        onPress={() => statements.remove([statement])}
      />
    </Inline>
  );
  return (
    <Card title={file.name} action={action}>
      {Boolean(error) && <ErrorNotice error={error} onRetry={() => statements.change(statement, {})} />}
      {preview?.metadata.account && (
        <AccountChoice
          statement={statement}
          statements={statements}
          stated={preview.metadata.account}
          fault={accountFault}
        />
      )}
      {preview && (
        <UnknownAccounts
          numbers={preview.metadata.unknownAccounts}
          onAdded={() => statements.change(statement, { accountId: undefined })}
        />
      )}
      {preview && !accountFault && (
        <FilePreview
          Name={PersonLink}
          api={api}
          calls={bankStatementImport}
          destination={{}}
          preview={preview}
          options={options}
          onChange={(changed) => statements.change(statement, { options: changed })}
        />
      )}
    </Card>
  );
}

/** An IBAN is easier to read in groups of four, and can then wrap on a phone. */
function inGroups(number: string): string {
  return /^[A-Z]{2}\d{2}\w+$/.test(number) ? number.replace(/.{4}(?=.)/g, '$& ') : number;
}

/** The other accounts that the file holds. Adding one imports its lines too. */
function UnknownAccounts({ numbers, onAdded }: { numbers: readonly string[]; onAdded(): void }): ReactNode {
  const t = useT();
  const adding = useDialog<string>();
  if (numbers.length === 0) return null;
  return (
    <Inline>
      {numbers.map((number) => (
        <Button
          key={number}
          label={t('import.addNumbered', { number: inGroups(number) })}
          icon={Plus}
          onPress={() => adding.open(number)}
        />
      ))}
      {adding.subject && <AccountForm proposed={{ number: adding.subject }} onSaved={onAdded} onClose={adding.close} />}
    </Inline>
  );
}

interface ChoiceProps {
  statement: Statement;
  statements: Statements;
  stated: NonNullable<ImportPreview['metadata']['account']>;
  fault: { code: string; message: string } | undefined;
}

function AccountChoice({ statement, statements, stated, fault }: ChoiceProps): ReactNode {
  const { id, name, kind, number, isOneOfSeveral } = stated;
  const t = useT();
  const accounts = (useCall(listBankAccounts, {}).data ?? []).filter(useKeeps());
  const adding = useDialog<true>();
  const chosen = statement.accountId ?? id;
  const choose = (accountId: number | null): void =>
    statements.change(statement, { accountId: accountId ?? undefined });
  if (fault?.code === 'accountsNeeded') return <Notice kind="warning">{fault.message}</Notice>;
  if (isOneOfSeveral && !fault) return <Muted>{t('import.severalAccounts')}</Muted>;
  const choices = [
    ...(chosen === null ? [{ value: null, label: t('choose') }] : []),
    ...accounts.map((account) => ({ value: account.id, label: account.name })),
  ];
  return (
    <>
      {fault && (
        <Notice kind={fault.code === 'accountNeeded' ? 'warning' : 'error'}>
          {fault.code === 'accountNeeded' && accounts.length === 0 ? t('import.firstAccount') : fault.message}
        </Notice>
      )}
      <div className={styles.account}>
        {accounts.length > 0 && (
          <Select<number | null>
            label={t('import.account')}
            choices={choices}
            value={chosen}
            isDisabled={statements.isCompleting}
            onChange={choose}
          />
        )}
        <Button
          label={t('accounts.add')}
          icon={Plus}
          variant={fault ? 'primary' : 'quiet'}
          onPress={() => adding.open(true)}
        />
      </div>
      {adding.subject && (
        <AccountForm
          proposed={{ name: name ?? t(`accounts.kinds.${kind}`), kind, number }}
          onSaved={(account) => choose(account.id)}
          onClose={adding.close}
        />
      )}
    </>
  );
}
