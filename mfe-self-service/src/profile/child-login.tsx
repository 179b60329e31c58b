import { useApi, useCall } from '@ajour/shared-auth';
import { createChildLink, listChildLogins } from '@ajour/shared-domain/accounts';
import { notifyError } from '@ajour/shared-host';
import { Button, CopyField, Dialog, Inline, Muted, useFormat } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './profile.module.css';
import { useT } from './texts';

export function ChildLogin({ personId, name }: { personId: number; name: string }): ReactNode {
  const t = useT();
  const api = useApi();
  const { dateTime } = useFormat();
  const logins = useCall(listChildLogins, {});
  const link = useMutation({ mutationFn: () => api(createChildLink, { personId }), onError: notifyError });
  const login = logins.data?.find((one) => one.personId === personId);
  if (!login) return null;

  const { loginName, mayReset } = login;
  const label = t(loginName ? 'child.reset' : 'child.make', { name });
  function close(): void {
    link.reset();
    void logins.refetch();
  }

  return (
    <>
      {loginName && <Muted>{t('child.signsInAs', { name, loginName })}</Muted>}
      {mayReset ? (
        <Inline>
          <Button label={label} icon={KeyRound} isPending={link.isPending} onPress={() => link.mutate()} />
        </Inline>
      ) : (
        <Muted>{t('child.askAdministrator')}</Muted>
      )}
      {link.data && (
        <Dialog title={label} onClose={close}>
          <Muted>{t('child.steps', { name, expiry: dateTime(link.data.expiresAt) })}</Muted>
          <img className={styles.qrCode} src={link.data.qrCode} alt={t('child.qrCode')} width={200} height={200} />
          <CopyField label={t('child.link', { name })} value={link.data.url} />
        </Dialog>
      )}
    </>
  );
}
