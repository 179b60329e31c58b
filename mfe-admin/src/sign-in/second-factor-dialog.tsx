import { useAction, useCall, useProfile } from '@ajour/shared-auth';
import { getSecondFactorRule, setSecondFactorRule } from '@ajour/shared-domain/accounts';
import { PersonLinks } from '@ajour/shared-host';
import { Button, Dialog, DialogActions, ErrorNotice, Loaded, Muted, Notice, useDialog } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function SecondFactorButton(): ReactNode {
  const t = useT();
  const { subject, open, close } = useDialog<true>();
  return (
    <>
      <Button label={t('rule.title')} icon={ShieldCheck} iconOnly="onPhone" onPress={() => open(true)} />
      {subject && <SecondFactorDialog onClose={close} />}
    </>
  );
}

function SecondFactorDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { userId } = useProfile();
  const rule = useCall(getSecondFactorRule, {});
  const save = useAction(setSecondFactorRule);
  // Closing at once keeps the second of two clicks from turning the rule back.
  const saving = useMutation({ mutationFn: (isRequired: boolean) => save({ isRequired }), onSuccess: onClose });

  return (
    <Dialog title={t('rule.title')} onClose={onClose}>
      <Loaded query={rule} height={180}>
        {({ isRequired, lacking }) => (
          <>
            <Notice kind={isRequired ? 'success' : undefined}>{t(isRequired ? 'rule.on' : 'rule.off')}</Notice>
            <Muted>{t('rule.text')}</Muted>
            <p>
              {lacking.length > 0 ? (
                <PersonLinks people={lacking} within={(names) => t('rule.lacking', { names })} />
              ) : (
                t('rule.nobodyLacks')
              )}
            </p>
            {!isRequired && lacking.some(({ personId }) => personId === userId) && (
              <Notice kind="warning">{t('rule.youToo')}</Notice>
            )}
            {saving.error && <ErrorNotice error={saving.error} />}
            <DialogActions>
              <Button
                label={t(isRequired ? 'rule.waive' : 'rule.require')}
                icon={isRequired ? ShieldOff : ShieldCheck}
                variant={isRequired ? 'danger' : 'primary'}
                isPending={saving.isPending}
                onPress={() => saving.mutate(!isRequired)}
              />
            </DialogActions>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
