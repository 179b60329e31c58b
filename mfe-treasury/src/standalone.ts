import { startStandalone } from '@ajour/shared-host/standalone';
import { remote } from './remote';

void startStandalone(remote);
