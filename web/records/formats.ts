// What the page has to know of stored data before the code that backs it up has loaded.
export const PREFERENCES_KEY = 'pigeonhole:preferences';
export const PREFERENCES_VERSION = 1;

export const BACKUP_FORMAT = 'pigeonhole-backup';

/** Whether a text is meant as a backup, whole or not. */
export const looksLikeBackup = (text: string): boolean => text.slice(0, 200).includes(`"${BACKUP_FORMAT}"`);
