import { listAuditEntries, listAuditPeople } from '@ajour/shared-domain/audit';
import { type Feature, route } from '#platform/calls';
import { auditLog, isLogLong } from './audit-log';
import { auditHoldings } from './holdings';
import { peopleInLog } from './people';

export const auditFeature: Feature = {
  holdings: auditHoldings,
  routes: [route(listAuditEntries, auditLog, { isHeavy: isLogLong }), route(listAuditPeople, peopleInLog)],
};
