import { defineImport } from '../imports';

const churchImports = { access: ['church.manage'], modules: ['mfe-member-targets', 'mfe-admin'] } as const;

export const contributionsImport = defineImport('Contributions', churchImports);
export const memberTargetsImport = defineImport('MemberTargets', churchImports);
