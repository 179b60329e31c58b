// A page runs this first, and zod reads it when it loads. Zod would otherwise try `eval`, which the content security
// policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
