/** Whether the long tests run in full, as they do before a release. */
export const atLength = Boolean(process.env.MATCH_AT_LENGTH);
