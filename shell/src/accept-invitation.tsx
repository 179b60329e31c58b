import { useApi } from '@ajour/shared-auth';
import { acceptInvitation } from '@ajour/shared-domain/accounts';
import { Centered } from '@ajour/shared-host/frame';
import { Button, ErrorNotice, Inline, LinkButton, Muted } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from './texts';

/** With an external provider, an invitation's link ends here once the invited person has signed in. */
export function AcceptInvitation(): ReactNode {
  const t = useT();
  const api = useApi();
  const token = useLocation().hash.slice(1);
  const accept = useMutation({
    mutationFn: () => api(acceptInvitation, { token }),
    onSuccess: () => location.replace('/'),
  });
  return (
    <Centered title={t('invitation.title')}>
      <Muted>{t('invitation.text')}</Muted>
      {accept.error && <ErrorNotice error={accept.error} />}
      <Inline>
        <Button label={t('invitation.accept')} variant="primary" isPending={accept.isPending} onPress={accept.mutate} />
        <LinkButton to="/logout" label={t('invitation.notMe')} />
      </Inline>
    </Centered>
  );
}
