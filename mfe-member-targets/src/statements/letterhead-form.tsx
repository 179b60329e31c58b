import { useAction, useCall } from '@ajour/shared-auth';
import { getStatementLogo, type StatementSettings, updateStatementSettings } from '@ajour/shared-domain/church';
import { notifyError } from '@ajour/shared-host';
import { Button, Inline, Notice } from '@ajour/shared-ui';
import { FormDialog, TextField, useField } from '@ajour/shared-ui/forms';
import { ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { logoUrlOf } from './logo-file';
import styles from './statements.module.css';
import { useT } from './texts';

export function LetterheadForm({ settings, onClose }: { settings: StatementSettings; onClose(): void }): ReactNode {
  const t = useT();
  const save = useAction(updateStatementSettings);
  return (
    <FormDialog
      title={t('letterhead.title')}
      schema={updateStatementSettings.input}
      initial={settings}
      onSubmit={save}
      onClose={onClose}
    >
      <LogoField />
      <TextField name="thanks" label={t('letterhead.thanks')} hint={t('letterhead.thanksHint')} rows={3} autoFocus />
      <TextField name="footer" label={t('letterhead.footer')} hint={t('letterhead.footerHint')} rows={4} />
    </FormDialog>
  );
}

function LogoField(): ReactNode {
  const t = useT();
  const { onChange, error } = useField<string | null>('logo');
  const stored = useCall(getStatementLogo, {}).data?.url;
  const [chosen, setChosen] = useState<string | null>();
  const picker = useRef<HTMLInputElement>(null);
  const url = chosen === undefined ? stored : chosen;

  function choose(next: string | null): void {
    setChosen(next);
    onChange(next?.slice(next.indexOf(',') + 1) ?? null);
  }

  return (
    <>
      <Inline>
        {url && <img src={url} alt={t('letterhead.logo')} className={styles.logo} />}
        <Button label={t('letterhead.chooseLogo')} icon={ImagePlus} onPress={() => picker.current?.click()} />
        {url && (
          <Button label={t('letterhead.removeLogo')} icon={Trash2} iconOnly="always" onPress={() => choose(null)} />
        )}
      </Inline>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/png,image/jpeg"
        aria-label={t('letterhead.logo')}
        onChange={({ target }) => {
          if (target.files?.[0]) logoUrlOf(target.files[0]).then(choose, notifyError);
          target.value = '';
        }}
      />
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}
