export { personAdminFeature } from './feature';
export type { Recall, Written } from './people-import/identify';
export { judgePeople } from './people-import/judge-people';
export { PERSON_FIELDS } from './people-import/people-importer';
export { type PeopleFile, type PersonRow, readPeople } from './people-import/read-people';
export { storePeople, updatePeople } from './people-import/store-people';
export { deleteUnused, peopleInUse } from './privacy/delete-unused';
export { erase } from './privacy/erase';
export { exportOwnData } from './privacy/export';
