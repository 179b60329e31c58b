import { useCall } from '@ajour/shared-auth';
import { isCallFailure } from '@ajour/shared-domain/api';
import { getDisplay } from '@ajour/shared-domain/leagues';
import { Loaded, useProblemText } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Projector, REFRESH } from '../projector/projector';
import { Stage, StageMessage } from '../projector/stage';

/** The projector for a display link. The token stands after the #, which a browser never sends. */
export function DisplayPage(): ReactNode {
  const textOf = useProblemText();
  const token = useLocation().hash.slice(1);
  const query = useCall(getDisplay, token ? { token } : undefined, REFRESH);
  // A lost connection leaves the last standings up, and a link that has ended takes them down.
  const hasEnded = !token || (isCallFailure(query.error) && [400, 404].includes(query.error.status));
  const shown = hasEnded ? undefined : query.data;
  return (
    <Projector leagueName={shown?.league.name} seasonName={shown?.seasonName} asOf={shown?.asOf}>
      {hasEnded && <StageMessage>{textOf({ code: 'displayLinkInvalid' })}</StageMessage>}
      {shown && <Stage {...shown} />}
      {!hasEnded && !shown && <Loaded query={query}>{() => null}</Loaded>}
    </Projector>
  );
}
