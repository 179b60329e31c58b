import { config } from 'zod';

// A page runs this before its first schema is made. Zod would otherwise try `eval`, which the content security
// policy forbids, and to report that the browser parses the whole script a second time.
config({ jitless: true });
