export const minutesAgo = (minutes) => Date.now() - minutes * 60_000;
