import { useApi } from '@ajour/shared-auth';
import { startDemo } from '@ajour/shared-domain/organizations';
import { Centered, useHost } from '@ajour/shared-host/frame';
import { Button, ErrorNotice, Muted, Notice, Stack, useSearchParam } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import { SetupForm } from './setup-form';

/** The only page of an empty store. */
export function SetupPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const { settings, session } = useHost();
  const [token] = useSearchParam('token');
  const [isSettingUp, setSettingUp] = useState(false);
  const demo = useMutation({
    async mutationFn() {
      await api(startDemo, { token });
      await session.forget();
      location.replace('/');
    },
  });

  if (isSettingUp && token)
    return (
      <Centered title={t('setup.title')}>
        <SetupForm token={token} onBack={() => setSettingUp(false)} />
      </Centered>
    );
  return (
    <Centered title={t('setup.welcome')}>
      <Muted>{t('setup.intro')}</Muted>
      {!token && <Notice>{t('setup.needsLink')}</Notice>}
      <Stack gap="tight">
        <Button
          label={t('setup.title')}
          variant="primary"
          isDisabled={!token || demo.isPending}
          onPress={() => setSettingUp(true)}
        />
        {!settings.oidc.isExternal && (
          <Button label={t('setup.tryDemo')} isPending={demo.isPending || demo.isSuccess} onPress={demo.mutate} />
        )}
      </Stack>
      {demo.error && <ErrorNotice error={demo.error} />}
    </Centered>
  );
}
