// Alone in its file so that the command line can list the roles without loading what reads a config.
export const routeRoles = ["primary", "fallback", "summariser"] as const;
export type RouteRole = (typeof routeRoles)[number];
