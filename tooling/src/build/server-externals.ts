/** The libraries that load files of their own, and so stay out of the server's build. SQLite's driver is chosen at run time. */
export const SERVER_EXTERNALS = ['piscina'];
