/** Desktop's storage, as a repair and its rollback use it. */
export { entriesOf, putEntries, removeEntries, type StorageEntry } from "./entries.ts";
export { backUpStorage, restoreStorageFolder } from "./folder-backup.ts";
export { storageFolder } from "./level-folder.ts";
export { desktopIsRunning } from "./running.ts";
export { readStoredRooms } from "./stored-rooms.ts";
