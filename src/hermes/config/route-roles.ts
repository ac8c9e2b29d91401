export const routeRoles = ["primary", "fallback", "summariser"] as const;
export type RouteRole = (typeof routeRoles)[number];
