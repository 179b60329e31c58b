import { useCall } from '@ajour/shared-auth';
import { getOwnTaxConsent } from '@ajour/shared-domain/tax';
import { Loaded, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useFamily } from '../frame/use-family';
import type { ConsentProps } from './consent-card';

async function loadCard(): Promise<typeof import('./consent-card')> {
  const [card] = await Promise.all([
    import('./consent-card'),
    import('./texts').then(({ taxTexts }) => taxTexts.load()),
  ]);
  return card;
}

/** Members in other countries see nothing of it, and fetch none of its code. */
export function TaxSection(): ReactNode {
  const { whose, child } = useFamily();
  const { data } = useCall(getOwnTaxConsent, whose);
  const isShown = data && (data.isOffered || data.consent || data.isHeldElsewhere);
  return isShown && <LoadedCard {...data} personId={whose?.personId} childName={child?.displayName} />;
}

function LoadedCard(props: ConsentProps): ReactNode {
  return (
    <Loaded query={useChunk('mfe-self-service/tax', loadCard)} height={140}>
      {({ ConsentCard }) => <ConsentCard {...props} />}
    </Loaded>
  );
}
