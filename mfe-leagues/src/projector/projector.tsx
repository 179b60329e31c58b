import { notifyError } from '@ajour/shared-host';
import { Button, Inline, useFormat } from '@ajour/shared-ui';
import { Maximize } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useT } from '../texts';
import styles from './projector.module.css';

export const REFRESH = { refetchInterval: 30_000 };

async function leaveFullScreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
}

function toggleFullScreen(): void {
  (document.fullscreenElement ? leaveFullScreen() : document.documentElement.requestFullscreen()).catch(notifyError);
}

interface Props {
  leagueName: string | undefined;
  seasonName: string | undefined;
  asOf: string | undefined;
  /** The way back, for someone who is signed in. */
  close?: ReactNode;
  children: ReactNode;
}

/** A page that is exactly as large as the screen. */
export function Projector({ leagueName, seasonName, asOf, close, children }: Props): ReactNode {
  const t = useT();
  const { date } = useFormat();
  useEffect(() => () => void leaveFullScreen(), []);
  const title = leagueName ?? t('standings.title');
  return (
    <div className={styles.projector}>
      <title>{`${title} · Ajour`}</title>
      <header>
        <h1>{title}</h1>
        <p>{seasonName && asOf && t('projector.facts', { season: seasonName, date: date(asOf) })}</p>
        <Inline>
          {document.fullscreenEnabled && (
            <Button
              label={t('projector.fullScreen')}
              icon={Maximize}
              iconOnly="always"
              variant="quiet"
              onPress={toggleFullScreen}
            />
          )}
          {close}
        </Inline>
      </header>
      {children}
    </div>
  );
}
