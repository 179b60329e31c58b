import { useAction } from '@ajour/shared-auth';
import { type StatementSettings, updateStatementSettings } from '@ajour/shared-domain/church';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function FooterForm({ settings, onClose }: { settings: StatementSettings; onClose(): void }): ReactNode {
  const t = useT();
  const save = useAction(updateStatementSettings);
  return (
    <FormDialog
      title={t('statements.footer')}
      schema={updateStatementSettings.input}
      initial={settings}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="footer"
        label={t('statements.footerText')}
        hint={t('statements.footerHint')}
        rows={5}
        autoFocus
      />
    </FormDialog>
  );
}
