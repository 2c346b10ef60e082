// Runs before the first paint, so that the page never flashes in the wrong theme.
import { restorePreferences } from './preferences.ts';

document.documentElement.dataset.js = '';
restorePreferences();
