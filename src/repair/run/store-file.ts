/** Where a profile's store is, relative to the home, in the form that plans and journals use on every system. */
export function storeFileOf(profile: string): string {
  return profile === "default" ? "state.db" : `profiles/${profile}/state.db`;
}
