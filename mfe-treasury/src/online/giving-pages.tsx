import { useAction, useCall } from '@ajour/shared-auth';
import { listServableLedgers } from '@ajour/shared-domain/banking';
import { createGivingPage, deleteGivingPage, type StripeConnection } from '@ajour/shared-domain/online-giving';
import { Button, Card, ConfirmDialog, Inline, Muted, Stack, useDialog, useLocale } from '@ajour/shared-ui';
import { FormDialog, SelectField } from '@ajour/shared-ui/forms';
import { Plus, QrCode, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './giving-pages.module.css';
import { useT } from './texts';

type GivingPage = StripeConnection['givingPages'][number];

export function GivingPages({
  connection,
  mayChange,
}: {
  connection: StripeConnection;
  mayChange: boolean;
}): ReactNode {
  const t = useT();
  const locale = useLocale();
  const { accountId, givingPages } = connection;
  const [create, remove] = [useAction(createGivingPage), useAction(deleteGivingPage)];
  const [adding, closing] = [useDialog<true>(), useDialog<GivingPage>()];
  const funds = (useCall(listServableLedgers, {}).data?.funds ?? []).filter(
    ({ id, isArchived }) => !isArchived && !givingPages.some(({ fundId }) => fundId === id),
  );
  const add = mayChange && funds.length > 0 && (
    <Button label={t('pages.add')} icon={Plus} iconOnly="onPhone" onPress={() => adding.open(true)} />
  );
  const doomed = closing.subject;

  return (
    <Card title={t('pages.title')} action={add}>
      <Muted>{t('pages.intro')}</Muted>
      {givingPages.map((page) => (
        <Inline key={page.id} apart>
          <Stack gap="tight">
            <strong>{page.fundName}</strong>
            <a className={styles.address} href={page.url} target="_blank" rel="noreferrer">
              {page.url}
            </a>
          </Stack>
          <Inline>
            <Button
              label={t('pages.poster')}
              icon={QrCode}
              onPress={() => window.open(`${page.url}/poster?locale=${locale}`)}
            />
            {mayChange && (
              <Button
                label={t('pages.close', { name: page.fundName })}
                icon={Trash2}
                iconOnly="always"
                onPress={() => closing.open(page)}
              />
            )}
          </Inline>
        </Inline>
      ))}
      {adding.subject && (
        <FormDialog
          title={t('pages.add')}
          schema={createGivingPage.input}
          initial={{ accountId, fundId: funds[0]?.id }}
          onSubmit={create}
          onClose={adding.close}
        >
          <SelectField
            name="fundId"
            label={t('pages.fund')}
            choices={funds.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </FormDialog>
      )}
      {doomed && (
        <ConfirmDialog
          title={t('pages.close', { name: doomed.fundName })}
          description={t('pages.closeText')}
          onConfirm={() => remove({ accountId, id: doomed.id })}
          onClose={closing.close}
        />
      )}
    </Card>
  );
}
