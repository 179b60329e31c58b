import { getPersonMoney, getPersonTimeline, search } from '@ajour/shared-domain/search';
import { type Feature, route } from '#platform/calls';
import { clubFinder } from './finders/clubs';
import { entryFinder } from './finders/entries';
import { peopleFinder } from './finders/people';
import { personMoney } from './person/money';
import { personTimeline } from './person/timeline';
import { isLargeSearch, searchEverywhere } from './search';

export const searchFeature: Feature = {
  finders: [peopleFinder, entryFinder, clubFinder],
  routes: [
    route(search, searchEverywhere, { isHeavy: isLargeSearch }),
    route(getPersonMoney, personMoney),
    route(getPersonTimeline, personTimeline),
  ],
};
