import { useAction } from '@ajour/shared-auth';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { Card } from '@ajour/shared-ui';
import { Form } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { ChurchFields, likelyChurch } from './church-fields';

/** For a global administrator whom the command line made on an empty store. */
export function FirstChurch(): ReactNode {
  const t = useT();
  return (
    <Card title={t('setup.church')}>
      <Form schema={createOrganization.input} initial={likelyChurch()} onSubmit={useAction(createOrganization)}>
        <ChurchFields />
      </Form>
    </Card>
  );
}
