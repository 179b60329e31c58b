import { THEMES } from '@ajour/shared-domain/federation';
import { Button, Dialog, DialogActions, Inline, Muted, Segments } from '@ajour/shared-ui';
import { type ReactNode, useState } from 'react';
import { useT } from './texts';
import { savedTheme, saveTheme } from './theme';

export function ThemeDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const [theme, setTheme] = useState(savedTheme);
  return (
    <Dialog title={t('theme.title')} onClose={onClose}>
      <Inline>
        <Segments
          label={t('theme.title')}
          choices={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          value={theme}
          onChange={(chosen) => {
            saveTheme(chosen);
            setTheme(chosen);
          }}
        />
      </Inline>
      <Muted>{t('theme.hint')}</Muted>
      <DialogActions>
        <Button label={t('language.done')} variant="primary" onPress={onClose} />
      </DialogActions>
    </Dialog>
  );
}
