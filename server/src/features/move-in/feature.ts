import type { Feature } from '#platform/calls';
import { moveInImporter } from './move-in-importer';

export const moveInFeature: Feature = {
  importers: [moveInImporter],
  routes: [],
  holdings: {
    // The hashes name nobody, and keep an old list from bringing back someone who was erased.
    movedInPeople: {
      own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'blank', move: 'stay', remove: 'delete' },
      json: ['before'],
      secrets: ['rowHash', 'afterHash'],
    },
    movedInRecords: { amounts: ['amountBefore'], plain: ['kind', 'ledger'] },
  },
};
