import { useCall } from '@ajour/shared-auth';
import { getOwnTaxConsent } from '@ajour/shared-domain/tax';
import { Loaded, useChunk, withTexts } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useFamily } from '../frame/use-family';
import type { ConsentProps } from './consent-card';
import { taxTexts } from './texts';

/** Members in other countries see nothing of it, and fetch none of its code. */
export function TaxSection(): ReactNode {
  const { whose, child } = useFamily();
  const { data } = useCall(getOwnTaxConsent, whose);
  const isShown = data && (data.isOffered || data.consent || data.isHeldElsewhere);
  return isShown && <LoadedCard {...data} personId={whose?.personId} childName={child?.displayName} />;
}

function LoadedCard(props: ConsentProps): ReactNode {
  const chunk = useChunk('mfe-self-service/tax', () => withTexts(taxTexts, import('./consent-card')));
  return (
    <Loaded query={chunk} height={140}>
      {({ ConsentCard }) => <ConsentCard {...props} />}
    </Loaded>
  );
}
