import * as calls from '@ajour/shared-domain/association';
import { hasManyPeople } from '#core/directory';
import { type Context, type Feature, route } from '#platform/calls';
import { associationOverview } from './overview';
import { previewStart, startTeam } from './season-start';
import { allTreasurers, write } from './treasurers';

const isHeavy = ({ db }: Context): Promise<boolean> => hasManyPeople(db, null);

export const associationFeature: Feature = {
  routes: [
    route(calls.getAssociationOverview, associationOverview, { isHeavy }),
    route(calls.previewSeasonStart, previewStart, { isHeavy }),
    route(calls.startSeason, startTeam, { isHeavy }),
    route(calls.listTreasurers, allTreasurers),
    route(calls.writeToTreasurers, write),
  ],
};
